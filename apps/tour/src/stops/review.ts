import path from "node:path";
import { execa } from "execa";
import { packageDir } from "testkit";
import type { Stop } from "../tour.ts";

const CANNED_REVIEW = {
  verdict: "FIX FIRST",
  summary: "The change makes total() throw for every cart.",
  findings: [
    {
      severity: "high",
      title: "The loop runs past the last item",
      body: "With <=, the last pass reads items[items.length], which is undefined.",
      file: "src/cart.ts",
      lineStart: 8,
      lineEnd: 9,
      confidence: 0.95,
      recommendation: "Compare with < again.",
    },
  ],
};

export const review: Stop = {
  title: "claude-plugin-opencode: a review of the uncommitted change",
  async run(tour) {
    tour.script(() => ({ text: JSON.stringify(CANNED_REVIEW) }));
    const args = ["review", "--model", tour.model];
    tour.say(`$ opencode-companion ${args.join(" ")}    (in Claude Code: /opencode:review)`);
    const cli = path.join(packageDir("claude-plugin-opencode"), "dist", "cli.cjs");
    const { stdout, failed } = await execa(process.execPath, [cli, ...args], {
      cwd: tour.dir,
      env: tour.env,
      extendEnv: false,
      stderr: "inherit",
      reject: false,
    });
    tour.show(stdout);
    if (failed) throw new Error("The review did not complete.");
  },
};
