import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Project, packageDir, until, type World } from "testkit";

export const PLUGIN = packageDir("claude-plugin-opencode");
export const CLI = path.join(PLUGIN, "dist", "cli.cjs");

/** Node 18.18, from npm's `node` package. As a dependency it would take the place of `node` in our own scripts. */
export function oldestNode() {
  const command = "npm exec --yes --prefer-offline --package=node@18.18.0 -- node -p process.execPath";
  return execSync(command, { cwd: os.tmpdir(), encoding: "utf8" }).trim();
}

export const finding = (fields = {}) => ({
  severity: "high",
  title: "Off by one",
  body: "The loop overruns.",
  file: "app.js",
  lineStart: 2,
  lineEnd: 2,
  confidence: 0.9,
  recommendation: "Use <.",
  ...fields,
});
export const ship = { text: JSON.stringify({ verdict: "SHIP", summary: "Sound.", findings: [] }) };
export const fixFirst = (...findings) => ({
  text: JSON.stringify({
    verdict: "FIX FIRST",
    summary: "Broken.",
    findings: findings.length ? findings : [finding()],
  }),
});

export const APP = "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n";

/** A repository with one uncommitted edit. */
export function changedProject(world: World): Project {
  const project = world.project({ "app.js": APP });
  project.write({ "app.js": APP.replace("two", "EDITED") });
  return project;
}

/** The built command, run in one repository. */
export function companion(world: World, { dir }: { dir: string }, shared = {}) {
  const run = (args: string[], options = {}) =>
    world.exec(process.execPath, [CLI, ...args], { cwd: dir, ...shared, ...options });
  async function json([command, ...args]: string[], options = {}) {
    const { stdout, stderr } = await run([command, "--json", ...args], options);
    if (!stdout) throw new Error(`No JSON came: ${stderr}`);
    return JSON.parse(stdout);
  }
  return {
    run,
    json,
    /** The job, once `status` shows that it meets the condition. */
    when: (id: string, condition) =>
      until(async () => (await json(["status", id])).find(condition), `${id}: ${condition}`),
  };
}

export const stateHomeOf = (world: World) => path.join(world.home, ".local", "state", "opencode-companion");

export function recordOf(world: World, id: string) {
  const names = readdirSync(stateHomeOf(world), { recursive: true, encoding: "utf8" });
  return path.join(
    stateHomeOf(world),
    names.find((name) => name.endsWith(`${id}.json`)),
  );
}

/** Holds the model's reply until the test lets it go. */
export function latch() {
  let release: () => void;
  const opened = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { opened, release };
}
