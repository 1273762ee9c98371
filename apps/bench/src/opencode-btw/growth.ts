import { execa } from "execa";
import { type Benchmark, megabytes } from "../benchmark.ts";
import { onEachHost } from "./stage.ts";

const QUESTIONS = 500;
const BATCH = 100;
const THREADS_KEPT = 50;

export const growth: Benchmark = {
  name: "growth",
  run: (report) =>
    onEachHost(async ({ world, server, seed, keepBusy }) => {
      const session = await seed(20);
      await keepBusy(session);
      const floors: number[] = [];
      for (let asked = 0; asked < QUESTIONS; asked += BATCH) {
        // The lowest reading of a batch is the one after a garbage collection.
        let floor = Number.POSITIVE_INFINITY;
        for (let n = 0; n < BATCH; n++) {
          await session.command("btw", `Question ${asked + n}?`);
          if (n % 5 === 4) floor = Math.min(floor, await residentBytes(server.pid));
        }
        world.model.requests.length = 0;
        floors.push(floor);
      }
      const children = (await session.children()).length;
      report({
        measure: `Child sessions after ${QUESTIONS} side questions (${world.host})`,
        ours: `${children}`,
        target: `at most ${THREADS_KEPT}`,
        met: children <= THREADS_KEPT,
      });
      report({
        measure: `Server memory in each ${BATCH} of them (${world.host})`,
        ours: floors.map(megabytes).join(", "),
      });
    }),
};

async function residentBytes(pid: number): Promise<number> {
  return Number((await execa("ps", ["-o", "rss=", "-p", `${pid}`])).stdout) * 1024;
}
