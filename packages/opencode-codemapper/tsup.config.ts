import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "tsup";
import { pluginBundle } from "../../tsup.base.ts";

const GRAMMARS = ["c", "c-sharp", "cpp", "go", "java", "php", "python", "ruby", "rust"];

function copyWasm(dependency: string, file: string, name: string): void {
  cpSync(`node_modules/${dependency}/${file}.wasm`, `dist/grammars/${name}.wasm`, { dereference: true });
  cpSync(`node_modules/${dependency}/LICENSE`, `dist/grammars/${name}.LICENSE`, { dereference: true });
}

/** Changes with anything that could change a file's facts, so that no snapshot outlives its extractor. */
function extractorHash(): string {
  const sources = readdirSync("src/languages", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !/\.test\.ts$|fixtures/.test(file))
    .map((file) => path.join("src/languages", file));
  const hash = createHash("sha1");
  for (const file of ["package.json", ...sources.sort()]) hash.update(readFileSync(file));
  return hash.digest("hex");
}

export default defineConfig({
  ...pluginBundle,
  shims: true,
  entry: {
    server: "src/server.ts",
    cli: "src/cli.ts",
    "index-worker": "src/workers/index-worker.ts",
    "parser-worker": "src/workers/parser-worker.ts",
  },
  async onSuccess() {
    writeFileSync("dist/extractor-hash", extractorHash());
    copyWasm("web-tree-sitter", "web-tree-sitter", "runtime");
    for (const name of GRAMMARS) copyWasm(`tree-sitter-${name}`, `tree-sitter-${name.replace("-", "_")}`, name);
  },
});
