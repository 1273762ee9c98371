import { fileURLToPath } from "node:url";

/** A file of the build. This module lies one folder below the package both as source and as a bundled chunk. */
export const builtFile = (name: string): string => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
