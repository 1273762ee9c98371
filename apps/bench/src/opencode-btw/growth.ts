import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, megabytes } from "../benchmark.ts";
import { onEachHost, type Stage } from "./stage.ts";

const QUESTIONS = 500;
const BATCH = 100;
const THREADS_KEPT = 50;
/** The host is still at work for a moment after an answer. */
const SETTLE_MS = 1500;

interface Heap {
  bytes: number;
  functions: number;
}

export const growth: Benchmark = {
  name: "growth",
  run: (report) =>
    onEachHost(
      async (stage) => {
        const { host } = stage.world;
        const { heaps, children } = await askMany(stage);
        report({
          measure: `Child sessions after ${QUESTIONS} side questions (${host})`,
          ours: `${children}`,
          target: `at most ${THREADS_KEPT}`,
          met: children <= THREADS_KEPT,
        });
        report({
          measure: `The server's heap after each ${BATCH} of them (${host})`,
          ours: heaps.map(({ bytes }) => megabytes(bytes)).join(", "),
        });
        // A listener that is never removed keeps at least its own function alive.
        const kept = ((heaps.at(-1) as Heap).functions - (heaps[0] as Heap).functions) / (QUESTIONS - BATCH);
        report({
          measure: `Live functions, listeners included, after each ${BATCH} (${host})`,
          ours: heaps.map(({ functions }) => functions).join(", "),
          result: `${kept.toFixed(2)} a question`,
          target: "under 1",
          met: kept < 1,
        });
      },
      { plugins: [path.join(import.meta.dirname, "heap-plugin")] },
    ),
};

async function askMany({ world, seed, keepBusy }: Stage): Promise<{ heaps: Heap[]; children: number }> {
  const session = await seed(20);
  await keepBusy(session);
  const heaps: Heap[] = [];
  for (let asked = 1; asked <= QUESTIONS; asked++) {
    await session.command("btw", `Question ${asked}?`);
    if (asked % BATCH) continue;
    world.model.requests.length = 0;
    await sleep(SETTLE_MS);
    const port = readFileSync(path.join(world.home, "heap-port"), "utf8");
    heaps.push((await (await fetch(`http://127.0.0.1:${port}`)).json()) as Heap);
  }
  return { heaps, children: (await session.children()).length };
}
