import type { Benchmark } from "../benchmark.ts";
import { latency } from "./latency.ts";
import { prefix } from "./prefix.ts";

export const benchmarks: Benchmark[] = [latency, prefix];
