import type { Benchmark } from "../benchmark.ts";
import { accuracy } from "./accuracy/index.ts";
import { scale } from "./scale.ts";
import { size } from "./size.ts";
import { cold, warm } from "./speed.ts";

export const benchmarks: Benchmark[] = [cold, warm, scale, size, ...accuracy];
