import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/{client,config,plugin,plugin/tui}/index.ts"],
  format: "esm",
  target: "node18.18",
  dts: true,
  clean: true,
  removeNodeProtocol: false,
  external: [/^solid-js/, /^@opentui\//],
});
