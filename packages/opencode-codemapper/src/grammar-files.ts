import { builtFile } from "./built-file.ts";

/** The wasm of the package `tree-sitter-NAME`. */
export const grammarFile = (name: string): string => builtFile(`grammars/${name}.wasm`);

export const runtimeFile = (): string => grammarFile("runtime");
