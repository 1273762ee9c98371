import { appendFileSync, cpSync, mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { type Benchmark, median, megabytes, ms, times } from "../benchmark.ts";
import { effect, npmSources, python } from "./corpora.ts";
import { CODEMAP, onStage } from "./stage.ts";

const SOURCE = /\.(py|ts|js)$/;

/** Indexes a repository of about `fewestFiles` files, which are copies of four code bases side by side. */
async function measure(fewestFiles: number) {
  const parts = await Promise.all([
    python.sources(),
    effect.sources(),
    npmSources("rxjs@7.8.2", "src"),
    npmSources("lodash-es@4.17.21", "."),
  ]);
  const found = { slowest: 0, files: 0, bytes: 0, cold: 0, memory: 0, search: 0, expand: 0, edit: 0, restart: 0 };
  await onStage("v2", async ({ world, tool, command }) => {
    const dir = path.join(world.root, "large");
    mkdirSync(dir);
    for (let copy = 0; found.files < fewestFiles; copy++) {
      for (const [index, part] of parts.entries()) {
        cpSync(part, path.join(dir, `part-${copy}-${index}`), { recursive: true });
        for (const file of readdirSync(part, { recursive: true, encoding: "utf8" }).filter((name) =>
          SOURCE.test(name),
        )) {
          found.files++;
          found.bytes += statSync(path.join(part, file)).size;
        }
      }
    }
    const sample = (): void => {
      const workers = world.processes().filter((each) => each.command.includes("-worker.js"));
      found.memory = Math.max(
        found.memory,
        workers.reduce((sum, { residentBytes }) => sum + residentBytes, 0),
      );
    };
    const sampling = setInterval(sample, 500);
    found.cold = await tool(dir, "search", { query: "urlsplit" }, "urlsplit").finally(() => clearInterval(sampling));

    const each = async (run: (symbol: string) => Promise<number>): Promise<number> => {
      const taken: number[] = [];
      for (const symbol of [...python.symbols, ...effect.symbols]) {
        taken.push(await run(symbol));
        sample();
      }
      found.slowest = Math.max(found.slowest, ...taken);
      return median(taken);
    };
    found.search = await each((query) => tool(dir, "search", { query }, query));
    found.expand = await each((symbol) => tool(dir, "expand", { symbol }, symbol));
    found.edit = await each((symbol) => {
      appendFileSync(path.join(dir, "part-0-0", python.file), python.newCaller(`added_${symbol}`));
      return tool(dir, "expand", { symbol: `added_${symbol}` }, "urlsplit");
    });
    found.restart = await command([...CODEMAP, "search", "urlsplit"], dir, "urlsplit");
  });
  return found;
}

export const scale: Benchmark = {
  name: "scale",
  async run(report) {
    const small = await measure(2000);
    const large = await measure(20_000);
    const size = `${large.files} files, ${megabytes(large.bytes)}`;
    for (const [key, what, unit] of [
      ["cold", "Cold index", ms],
      ["memory", "Peak memory of the workers", megabytes],
    ] as const) {
      const growth = large[key] / small[key] / (large.files / small.files);
      const baseline = `${unit(small[key])} at ${small.files} files`;
      const fits = key === "cold" || large.memory < 1e9;
      const target = key === "cold" ? "linear, within 1.25x" : "linear and under 1 GB";
      report({
        measure: `${what}: ${size}`,
        ours: unit(large[key]),
        baseline,
        result: `${times(growth)} per file`,
        target,
        met: growth <= 1.25 && fits,
      });
    }
    for (const [key, what] of [
      ["search", "Warm search"],
      ["expand", "Warm expand"],
      ["edit", "The answer after one edit"],
    ] as const) {
      report({
        measure: `${what}, median: ${size}`,
        ours: ms(large[key]),
        target: "under 100 ms",
        met: large[key] < 100,
      });
    }
    report({ measure: `The slowest of those queries: ${size}`, ours: ms(large.slowest) });
    report({ measure: `A command, from the snapshot: ${size}`, ours: ms(large.restart) });
  },
};
