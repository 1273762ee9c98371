import { readdirSync } from "node:fs";
import os from "node:os";
import type { Benchmark, Row } from "./benchmark.ts";

const words = process.argv.slice(2);
const suites = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const print = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const known: string[] = [];
let ran = 0;

console.log(`${os.availableParallelism()} cores, ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.version}`);
for (const { name: suite } of suites) {
  const { benchmarks } = (await import(`./${suite}/index.ts`)) as { benchmarks: Benchmark[] };
  known.push(...benchmarks.map(({ name }) => `${suite}/${name}`));
  const chosen = benchmarks.filter(
    ({ name }) => !words.length || words.some((word) => `${suite}/${name}`.includes(word)),
  );
  if (!chosen.length) continue;
  console.log(`\n## ${suite}\n`);
  print("Measure", "Ours", "Baseline", "Result", "Target");
  print(...Array(5).fill("---"));
  for (const { name, run } of chosen) {
    ran++;
    await run(report).catch((error: Error) => {
      console.error(`${suite}/${name} failed: ${error.stack}`);
      process.exitCode = 1;
    });
  }
}
if (!ran) {
  console.error(`No benchmark matches ${words.join(" or ")}. There are:\n${known.join("\n")}`);
  process.exitCode = 1;
}

function report({ measure, ours, baseline = "", result = "", target, met }: Row): void {
  print(measure, ours, baseline, result, target ? `${target}: ${met ? "met" : "**missed**"}` : "");
}
