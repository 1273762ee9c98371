import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { createWorld, type HostName, packageDir, startServer, type World } from "testkit";

export const CODEMAP = [process.execPath, path.join(packageDir("opencode-codemapper"), "dist", "cli.js")];

export interface Stage {
  world: World;
  /** A new folder with a copy of `sources`. */
  copy(sources: string): string;
  /** The wall time of a command, which must succeed and print `expected`. */
  command(words: string[], cwd: string, expected?: string): Promise<number>;
  /** The time that a tool takes in the real host, from the host's call of it to its answer, which must hold `expected`. */
  tool(dir: string, name: string, args: object, expected: string): Promise<number>;
}

export async function onStage(host: HostName, work: (stage: Stage) => Promise<void>): Promise<void> {
  const world = await createWorld(host, {
    plugins: [path.join(import.meta.dirname, "timed-plugin")],
    env: { DO_NOT_TRACK: "1" },
  });
  const timings = path.join(world.root, "timings");
  world.env.TIMINGS = timings;
  let server: ReturnType<typeof startServer> | undefined;
  const check = (what: string, output: string, expected: string, failed = false): void => {
    if (failed || !output.includes(expected))
      throw new Error(`Expected "${expected}" from ${what}, but got: ${output.slice(0, 500)}`);
  };
  try {
    await work({
      world,
      copy(sources) {
        const dir = mkdtempSync(path.join(world.root, "code-"));
        cpSync(sources, dir, { recursive: true });
        return dir;
      },
      async command([program = "", ...args], cwd, expected = "") {
        const { code, stdout, stderr, ms } = await world.exec(program, args, { cwd, timeoutMs: 900_000 });
        check(args.join(" "), stdout + stderr, expected, code !== 0);
        return ms;
      },
      async tool(dir, name, args, expected) {
        server ??= startServer(world);
        rmSync(timings, { force: true });
        world.model.script(({ results }) => (results.length ? { text: "Done" } : { calls: [{ name, args }] }));
        await (await (await server).session(dir)).ask("Go");
        const output = world.model.requests.at(-1)?.results[0] ?? "";
        check(name, output, expected, !output.startsWith("["));
        return Number(readFileSync(timings, "utf8"));
      },
    });
  } finally {
    await world.close();
  }
}
