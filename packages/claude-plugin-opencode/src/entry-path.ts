import { fileURLToPath } from "node:url";

/** A file or folder of this package. The path holds from `src` and from `dist` alike. */
export const packagePath = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** The built script of one of this package's processes. */
export const entryPath = (name: "worker" | "keeper"): string => packagePath(`dist/${name}.cjs`);
