import path from "node:path";
import {
  createWorld,
  type ExecOptions,
  type Exit,
  HOSTS,
  type HostName,
  packageDir,
  type Reply,
  until,
  type World,
} from "testkit";
import type { Benchmark, Row } from "../benchmark.ts";

export const TASK = "Say what sum.js does";
export const ANSWER = "It adds two numbers.";

export interface Stage {
  world: World;
  dir: string;
  /** The built `opencode-companion`, from Node's start to its exit. */
  companion(args: string[], env?: ExecOptions["env"]): Promise<Exit>;
  /** The baseline, given a title so that it makes no more model calls than a job does. */
  coldRun(): Promise<Exit>;
  /** The first of the task's two steps. */
  readStep: Reply;
}

export type Measure = (stage: Stage, report: (row: Row) => void) => Promise<void>;

export const script = (name: string): string => path.join(packageDir("claude-plugin-opencode"), "dist", `${name}.cjs`);

export function onEachHost(name: string, measure: Measure, hosts: readonly HostName[] = HOSTS): Benchmark[] {
  return hosts.map((host) => ({
    name: `${name}-${host}`,
    async run(report) {
      const world = await createWorld(host);
      try {
        await measure(stageIn(world), report);
      } finally {
        await world.close();
      }
    },
  }));
}

function stageIn(world: World): Stage {
  const { dir } = world.project({ "sum.js": "export const sum = (a, b) => a + b;\n" });
  const readStep = { calls: [{ name: "read", args: { [world.host === "v1" ? "filePath" : "path"]: "sum.js" } }] };
  world.model.script(({ last }) => (last.role === "tool" ? { text: ANSWER } : readStep));
  return {
    world,
    dir,
    readStep,
    companion: (args, env) => world.exec(process.execPath, [script("cli"), ...args], { cwd: dir, env }),
    coldRun: () => world.run(TASK, { cwd: dir, args: ["--title", "Task"], timeoutMs: 300_000 }),
  };
}

/** The time of a command, which must have succeeded and printed `expected`. */
export async function timeOf(command: Promise<Exit>, expected = ANSWER): Promise<number> {
  const { code, stdout, stderr, ms } = await command;
  if (code === 0 && stdout.includes(expected)) return ms;
  throw new Error(`Expected exit code 0 and "${expected}", got ${code}: ${stdout}${stderr}`);
}

export const untilQuiet = (world: World): Promise<boolean> =>
  until(
    () => !world.processes().length,
    () => `these to end: ${JSON.stringify(world.processes())}`,
  );
