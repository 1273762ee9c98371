import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { defineConfig } from "tsup";
import { licenses, pluginBundle } from "../../tsup.base.ts";

const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");

export default defineConfig([
  {
    ...pluginBundle,
    entry: { server: "src/server.ts", tui: "src/tui.ts", sdk: "src/driver/sdk.ts" },
    // The three builds run at once, into one folder.
    clean: ["!worker.*", "!guest.*", "!quickjs.wasm"],
  },
  {
    ...pluginBundle,
    entry: { worker: "src/sandbox/worker/main.ts" },
    splitting: false,
    clean: false,
    esbuildPlugins: [licenses("worker.LICENSES.txt")],
    onSuccess: () => copyFile(wasm, "dist/quickjs.wasm"),
  },
  {
    entry: { guest: "src/sandbox/guest/main.ts" },
    format: "iife",
    platform: "neutral",
    target: "es2022",
    esbuildPlugins: [licenses("guest.LICENSES.txt")],
    outExtension: () => ({ js: ".js" }),
  },
]);
