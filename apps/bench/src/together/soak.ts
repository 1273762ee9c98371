import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTS, type Script, type Session, startServer, until, type World } from "testkit";
import { type Benchmark, megabytes, type Row } from "../benchmark.ts";
import { PLUGINS, worldWith } from "./plugins.ts";

interface Reading {
  heapSize: number;
  listeners: number;
  closures: number;
  children: number;
}

const SESSIONS = 5;
const TURNS = 20;
const AT_ONCE = 5;
/** The advisor's thread and the side threads that a session keeps. */
const MOST_CHILDREN = 1 + 50;

const calls = Array.from({ length: AT_ONCE }, (_, n) => [
  { name: "ask_advisor", args: { question: `Step ${n}?` } },
  { name: "ptc_execute", args: { code: `return ${n} + (await tools.read({ filePath: "a.txt" }))` } },
]).flat();

const script: Script = ({ model, last, results }) =>
  model !== "fast" || results.length || !last.text.endsWith("Work") ? { text: "Answer" } : { calls };

/** A hundred consultations, scripts and side questions each. */
async function use(world: World, session: Session): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) {
    world.model.script(script);
    await session.ask("Work");
    const results = world.model.requests.at(-1)?.results ?? [];
    if (results.filter((text) => /^Answer|^\dalpha/.test(text)).length !== calls.length) throw new Error(`${results}`);
    for (let n = 0; n < AT_ONCE; n++) await session.command("btw", `Question ${n}?`);
  }
}

async function soakOne(world: World, report: (row: Row) => void): Promise<void> {
  const file = path.join(world.root, "heap.json");
  const server = await startServer({ ...world, env: { ...world.env, HEAP_REPORT: file } });
  const { dir } = world.project({ "a.txt": "alpha" });
  const readings: Reading[] = [];
  for (let count = 0; count < SESSIONS; count++) {
    const session = await server.session(dir);
    await use(world, session);
    const children = (await session.children()).length;
    // The host keeps some state for each session that exists, which would hide a leak of ours.
    await session.remove();
    await sleep(1000);
    rmSync(file, { force: true });
    process.kill(server.pid, "SIGUSR2");
    const text = await until(() => existsSync(file) && readFileSync(file, "utf8"));
    readings.push({ ...JSON.parse(`${text}`), children });
  }

  const row = (what: string, key: keyof Reading, target: string, most: (first: number) => number): void => {
    const values = readings.map((reading) => reading[key]);
    report({
      measure: `${what} after each 100 consultations, scripts and side questions, ${world.host}`,
      ours: values.map(key === "heapSize" ? megabytes : String).join(", "),
      target,
      met: (values.at(-1) ?? 0) <= most(values[0] ?? 0),
    });
  };
  row("Live heap", "heapSize", "grows under 10%", (first) => first * 1.1);
  row("Live closures", "closures", "grows under 1%", (first) => first * 1.01);
  row("Process listeners", "listeners", "no growth", (first) => first);
  row("The session's children", "children", `at most ${MOST_CHILDREN}`, () => MOST_CHILDREN);
}

export const soak: Benchmark = {
  name: "soak",
  async run(report) {
    for (const host of HOSTS) {
      const world = await worldWith(host, [...PLUGINS, path.join(import.meta.dirname, "heap-probe")]);
      await soakOne(world, report).finally(world.close);
    }
  },
};
