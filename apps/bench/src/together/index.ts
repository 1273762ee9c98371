import type { Benchmark } from "../benchmark.ts";
import { soak } from "./soak.ts";
import { unused } from "./unused.ts";

export const benchmarks: Benchmark[] = [unused, soak];
