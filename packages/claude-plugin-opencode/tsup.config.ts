import { defineConfig, type Options } from "tsup";
import { licenses } from "../../tsup.base.ts";
import { directImports } from "./direct-imports.ts";

const bundle: Options = {
  target: "node18.18",
  noExternal: [/./],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file whose `require` calls cannot be bundled.
    options.mainFields = ["module", "main"];
  },
};

export default defineConfig([
  {
    ...bundle,
    entry: { cli: "src/cli.ts", hook: "src/hook.ts", worker: "src/worker.ts", keeper: "src/opencode/keeper.ts" },
    // Every command pays for Node's start-up, and CommonJS starts without the ES module loader.
    format: "cjs",
    splitting: true,
    shims: true,
    esbuildPlugins: [directImports, licenses()],
    clean: ["!guard/**"],
  },
  // This one runs inside opencode.
  {
    ...bundle,
    entry: { "guard/index": "src/opencode/guard.ts" },
    format: "esm",
    splitting: false,
    esbuildPlugins: [licenses("guard/LICENSES.txt")],
  },
]);
