import { interleaved, ms, times } from "../benchmark.ts";
import { type Measure, TASK, timeOf, untilQuiet } from "./stage.ts";

export const warmJob: Measure = async ({ world, companion, coldRun }, report) => {
  const job = (): Promise<number> => timeOf(companion(["rescue", TASK]));
  // The first jobs create opencode's database, start the server and load its provider.
  for (let round = 0; round < 3; round++) await job();
  const { ours, cold } = await interleaved(9, { ours: job, cold: () => timeOf(coldRun()) });
  report({
    measure: `Two-step rescue, warm, ${world.host}`,
    ours: ms(ours),
    baseline: `${ms(cold)} cold \`opencode run\``,
    result: `${times(cold / ours)} faster`,
    target: "5x or better",
    met: cold / ours >= 5,
  });
};

export const firstJob: Measure = async ({ world, companion, coldRun }, report) => {
  await timeOf(coldRun());
  const { ours, cold } = await interleaved(5, {
    async ours() {
      const time = await timeOf(companion(["rescue", TASK], { OPENCODE_COMPANION_IDLE_MS: "200" }));
      await untilQuiet(world);
      return time;
    },
    cold: () => timeOf(coldRun()),
  });
  report({
    measure: `First job, no server yet, ${world.host}`,
    ours: ms(ours),
    baseline: `${ms(cold)} cold \`opencode run\``,
    result: times(ours / cold),
    target: "At most 1.2x",
    met: ours / cold <= 1.2,
  });
};
