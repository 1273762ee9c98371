import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { HOSTS, type ModelRequest, openTerminal, startServer, until, type World } from "testkit";
import { type Benchmark, median, megabytes, ms, type Row } from "../benchmark.ts";
import { PLUGINS, worldWith } from "./plugins.ts";

interface Sample {
  time: number;
  bytes: number;
}

type Start = (world: World, dir: string) => Promise<Sample>;

const ROUNDS = 9;
const SETTLE_MS = 1500;

async function settledBytes(world: World): Promise<number> {
  await sleep(SETTLE_MS);
  return world.processes().reduce((sum, { residentBytes }) => sum + residentBytes, 0);
}

const startServerAndAsk: Start = async (world, dir) => {
  const began = performance.now();
  const server = await startServer(world);
  await (await server.session(dir)).ask("Hello");
  const time = performance.now() - began;
  const bytes = await settledBytes(world);
  await server.close();
  return { time, bytes };
};

const startTui: Start = async (world, dir) => {
  const began = performance.now();
  const terminal = openTerminal(world, [world.bin, ...(world.host === "v2" ? ["--standalone"] : [])], { cwd: dir });
  // The model's name appears once the server has loaded the project and its plugins.
  await terminal.waitFor(/Build.*fast/);
  const time = performance.now() - began;
  const bytes = await settledBytes(world);
  terminal.close();
  await until(() => !world.processes().length);
  return { time, bytes };
};

async function compare(what: string, worlds: World[], start: Start, report: (row: Row) => void): Promise<void> {
  const runs = worlds.map((world) => ({ world, dir: world.project({ "a.txt": "a" }).dir, samples: [] as Sample[] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { world, dir, samples } of round % 2 ? runs : runs.toReversed()) samples.push(await start(world, dir));
  }
  // The first start of a home creates its database.
  const medians = (key: keyof Sample): number[] =>
    runs.map(({ samples }) => median(samples.slice(1).map((s) => s[key])));
  const [[time = 0, bareTime = 0], [bytes = 0, bareBytes = 0]] = [medians("time"), medians("bytes")];
  report({
    measure: `Start: ${what}`,
    ours: ms(time),
    baseline: `no plugin ${ms(bareTime)}`,
    result: `${((time / bareTime - 1) * 100).toFixed(1)}% slower`,
    target: "at most 10%",
    met: time <= bareTime * 1.1,
  });
  report({
    measure: `Memory: ${what}`,
    ours: megabytes(bytes),
    baseline: `no plugin ${megabytes(bareBytes)}`,
    result: `${megabytes(bytes - bareBytes)} more`,
    target: "at most 30 MB",
    met: bytes - bareBytes <= 30 * 2 ** 20,
  });
}

const tokensOf = (request: ModelRequest | undefined): number =>
  countTokens(JSON.stringify(JSON.parse(request?.raw ?? "").tools));

export const unused: Benchmark = {
  name: "unused",
  async run(report) {
    for (const host of HOSTS) {
      const worlds = [await worldWith(host, PLUGINS), await worldWith(host, [])];
      try {
        await compare(`server and first turn, ${host}`, worlds, startServerAndAsk, report);
        await compare(`TUI, ${host}`, worlds, startTui, report);
        const [tokens = 0, bare = 0] = worlds.map(({ model }) => tokensOf(model.requests[0]));
        report({
          measure: `Tool definitions in each request (o200k tokens), ${host}`,
          ours: `${tokens}`,
          baseline: `no plugin ${bare}`,
          result: `${tokens - bare} more`,
          target: "under 1,500",
          met: tokens - bare < 1500,
        });
      } finally {
        await Promise.all(worlds.map((world) => world.close()));
      }
    }
  },
};
