import type { Benchmark } from "../benchmark.ts";
import { chaos } from "./chaos.ts";
import { firstJob, warmJob } from "./job-time.ts";
import { parallelMemory } from "./memory.ts";
import { sizes } from "./sizes.ts";
import { onEachHost } from "./stage.ts";
import { startUp } from "./start-up.ts";

export const benchmarks: Benchmark[] = [
  ...onEachHost("warm-job", warmJob),
  ...onEachHost("first-job", firstJob),
  ...onEachHost("start-up", startUp, ["v2"]),
  ...onEachHost("sizes", sizes),
  ...onEachHost("memory", parallelMemory),
  ...onEachHost("chaos", chaos),
];
