import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Writes the licences of a bundle's libraries beside it. Bundles that share a folder each need a `file` of their own. */
export const licenses = (file = "LICENSES.txt"): EsbuildPlugin => ({
  name: "licenses",
  setup(build) {
    build.onEnd(({ metafile, outputFiles }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
      const text = [...new Set(folders)].sort().map(licenseOf).join("\n---\n\n");
      const target = path.resolve(build.initialOptions.outdir ?? "dist", file);
      if (text) outputFiles?.push({ path: target, text, contents: Buffer.from(text), hash: "" });
    });
  },
});

function licenseOf(folder: string): string {
  const read = (name: string): string => readFileSync(path.join(folder, name), "utf8").replaceAll("\r", "").trim();
  const { name, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
  return `${[`${name} (${license})`, ...texts.map(read)].join("\n\n")}\n`;
}

/**
 * The hosts supply @opentui/core to a TUI plugin under this id. They rewrite a plain import to it, but not in a folder
 * with a colon in its name, which is where they put a package from a git URL or a tarball.
 */
const hostsOpenTui: EsbuildPlugin = {
  name: "hosts-opentui",
  setup(build) {
    build.onResolve({ filter: /^@opentui\/core$/ }, ({ path: name }) => ({
      path: `opentui:runtime-module:${encodeURIComponent(name)}`,
      external: true,
    }));
  },
};

/** How every opencode plugin is bundled: a small entry, and chunks that load on first use. */
export const pluginBundle = {
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  shims: true,
  removeNodeProtocol: false,
  // Bundled CommonJS libraries `require` Node's modules.
  banner: {
    js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
  },
  esbuildPlugins: [hostsOpenTui, licenses()],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file whose `require` calls cannot be bundled.
    options.mainFields = ["module", "main"];
  },
} satisfies Options;
