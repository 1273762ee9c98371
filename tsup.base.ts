import type { Options } from "tsup";

/** How every opencode plugin is bundled: a small entry, and chunks that load on first use. */
export const pluginBundle = {
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  shims: true,
  removeNodeProtocol: false,
  // The hosts supply these to a TUI plugin.
  external: [/^solid-js/, /^@opentui\//],
  // Bundled CommonJS libraries `require` Node's modules.
  banner: {
    js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
  },
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file whose `require` calls cannot be bundled.
    options.mainFields = ["module", "main"];
  },
} satisfies Options;
