import path from "node:path";
import { execa } from "execa";
import { packageDir, repositoryRoot } from "testkit";
import type { Stop } from "../tour.ts";

const CLI = path.join(packageDir("opencode-codemapper"), "dist", "cli.js");
const MOST_LINES = 16;

export const codemap: Stop = {
  title: "opencode-codemapper: a map, one symbol's callers, and the impact of a change",
  async run(tour) {
    // The sample is too small to need a map.
    const cwd = tour.isSample ? repositoryRoot : tour.dir;
    const run = async (...args: string[]) =>
      (await execa(process.execPath, [CLI, ...args], { cwd, env: tour.env, stderr: "inherit" })).stdout;
    const show = async (...args: string[]) => {
      tour.say(`$ codemap ${args.join(" ")}`);
      const lines = (await run(...args)).split("\n");
      tour.show([...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n"));
    };

    tour.say(`In ${cwd}:`);
    await show("map", "--budget", "600");
    const ranked: { kind: string; name: string; path: string }[] = JSON.parse(
      await run("map", "--budget", "600", "--json"),
    );
    const top = ranked.find(({ kind }) => kind === "symbol");
    if (top) await show("expand", top.name, top.path);

    tour.script(({ results }) => (results.length ? { text: "Done." } : { calls: [{ name: "impact", args: {} }] }));
    tour.say("The agent calls `impact` to learn what the uncommitted change touches.");
    const { tools } = await tour.ask("Call the impact tool once, and change nothing.");
    const output = tools.find(({ name }) => name === "impact")?.output;
    if (!output?.startsWith("[")) throw new Error(output ?? "The model did not call impact.");
    tour.show(
      (JSON.parse(output) as unknown[])
        .slice(0, MOST_LINES)
        .map((item) => JSON.stringify(item))
        .join("\n"),
    );
  },
};
