import { setFlagsFromString } from "node:v8";

/**
 * Makes V8 wait longer before it optimises a function. By default, compiling takes as much processor time as indexing a
 * project does, and takes it from the parsers. Bun has another engine, and later versions of V8 have another flag.
 */
export function optimiseLater(): void {
  if (process.versions.bun) return;
  const isNode20 = process.versions.node.startsWith("20.");
  setFlagsFromString(isNode20 ? "--interrupt-budget=2000000" : "--invocation-count-for-turbofan=60000");
}
