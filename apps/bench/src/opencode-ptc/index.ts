import type { Benchmark } from "../benchmark.ts";
import { overhead, reads } from "./calls.ts";
import { chain } from "./chain.ts";
import { records } from "./records.ts";

export const benchmarks: Benchmark[] = [records, chain, overhead, reads];
