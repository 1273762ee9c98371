import { type Exit, until } from "testkit";
import { megabytes, type Row } from "../benchmark.ts";
import { ANSWER, type Measure, type Stage, TASK, timeOf, untilQuiet } from "./stage.ts";

const JOBS = 12;
const SOON_IDLE = { OPENCODE_COMPANION_IDLE_MS: "2000" };

/** Resident sizes are summed, so the pages that processes share count once for each of them, on both sides. */
export const parallelMemory: Measure = async (stage, report) => {
  const { world, companion, coldRun } = stage;
  const background = await residentBytes(stage, async (held) => {
    const { id } = JSON.parse((await companion(["rescue", "--background", "--json", TASK], SOON_IDLE)).stdout);
    await held;
    return companion(["result", "--wait", id]);
  });
  const foreground = await residentBytes(stage, () => companion(["rescue", TASK], SOON_IDLE));
  const cold = await residentBytes(stage, coldRun);
  const row = (how: string, ours: number): Row => ({
    measure: `Memory of twelve parallel jobs, ${how}, ${world.host}`,
    ours: megabytes(ours),
    baseline: `${megabytes(cold)} twelve \`opencode run\``,
    result: `${((100 * ours) / cold).toFixed(1)}%`,
  });
  report({ ...row("in the background", background), target: "25% or less", met: background / cold <= 0.25 });
  report(row("each with a command waiting for it", foreground));
};

/** The memory of all processes at the moment when every job waits for the model's second answer. */
async function residentBytes(
  { world, readStep }: Stage,
  start: (held: Promise<void>) => Promise<Exit>,
): Promise<number> {
  let waiting = 0;
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  world.model.script(async ({ last }) => {
    if (last.role !== "tool") return readStep;
    waiting++;
    await held;
    return { text: ANSWER };
  });
  const finished = Promise.all(Array.from({ length: JOBS }, () => timeOf(start(held))));
  await Promise.race([finished, until(() => waiting === JOBS, `${JOBS} jobs to reach their second step`, 240_000)]);
  const bytes = world.processes().reduce((sum, one) => sum + one.residentBytes, 0);
  release();
  await finished;
  await untilQuiet(world);
  return bytes;
}
