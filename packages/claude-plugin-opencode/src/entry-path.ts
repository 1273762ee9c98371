import { fileURLToPath } from "node:url";

/** The built script of one of this package's processes. The path holds from `src` and from `dist` alike. */
export function entryPath(name: "worker" | "keeper"): string {
  return fileURLToPath(new URL(`../dist/${name}.cjs`, import.meta.url));
}
