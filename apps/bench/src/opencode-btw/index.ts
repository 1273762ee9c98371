import type { Benchmark } from "../benchmark.ts";
import { growth } from "./growth.ts";
import { latency } from "./latency.ts";
import { prefix } from "./prefix.ts";

export const benchmarks: Benchmark[] = [latency, prefix, growth];
