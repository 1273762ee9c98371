import { setTimeout as sleep } from "node:timers/promises";
import { type Exit, until } from "testkit";
import { megabytes } from "../benchmark.ts";
import { ANSWER, type Measure, type Stage, TASK, timeOf, untilQuiet } from "./stage.ts";

const JOBS = 12;
/** `opencode run` can find its database locked when twelve start at once, so the baseline's starts are spread. */
const START_GAP_MS = 500;

export const parallelMemory: Measure = async (stage, report) => {
  const { world, companion, coldRun } = stage;
  const ours = await residentBytes(stage, () => companion(["rescue", TASK], { OPENCODE_COMPANION_IDLE_MS: "2000" }));
  await untilQuiet(world);
  const cold = await residentBytes(stage, (index) => sleep(index * START_GAP_MS).then(coldRun));
  report({
    measure: `Twelve parallel jobs, resident memory with the waiting commands, ${world.host}`,
    ours: megabytes(ours),
    baseline: `${megabytes(cold)} twelve \`opencode run\``,
    result: `${Math.round((100 * ours) / cold)}%`,
    target: "25% or less",
    met: ours / cold <= 0.25,
  });
};

/** The memory of all processes at the moment when every job waits for the model's second answer. */
async function residentBytes({ world, readStep }: Stage, start: (index: number) => Promise<Exit>): Promise<number> {
  let waiting = 0;
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  world.model.script(async ({ last }) => {
    if (last.role !== "tool") return readStep;
    waiting++;
    await released;
    return { text: ANSWER };
  });
  const finished = Promise.all(Array.from({ length: JOBS }, (_, index) => timeOf(start(index))));
  await Promise.race([finished, until(() => waiting === JOBS, `${JOBS} jobs to reach their second step`, 240_000)]);
  const bytes = world.processes().reduce((sum, one) => sum + one.residentBytes, 0);
  release();
  await finished;
  return bytes;
}
