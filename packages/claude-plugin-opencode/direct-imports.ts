import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Options } from "tsup";

const FROM_CORE = /^(import|export) \{([^}]*)\} from "(opencode-plugin-core\/[^"]+)";/gm;
const RE_EXPORT = /^export \{([^}]*)\} from "([^"]+)";/gm;

const valuesIn = (list: string): string[] =>
  list
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item && !item.startsWith("type "));

/**
 * Points each import from core at the file that defines the name. esbuild puts all that an index file leads to
 * into one chunk, so a command that needs one small function would load zod and the process code with it.
 */
export const directImports: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "direct-imports",
  setup(build) {
    build.onLoad({ filter: /claude-plugin-opencode[\\/]src[\\/].*\.ts$/ }, ({ path: file }) => {
      const contents = readFileSync(file, "utf8").replace(FROM_CORE, (_whole, keyword, names, room) => {
        const index = createRequire(file).resolve(room);
        const exported = [...readFileSync(index, "utf8").matchAll(RE_EXPORT)];
        const statements = valuesIn(names).map((name) => {
          const source = exported.find(([, list = ""]) => valuesIn(list).includes(name))?.[2];
          return `${keyword} { ${name} } from ${JSON.stringify(source ? path.resolve(index, "..", source) : room)};`;
        });
        return statements.join("");
      });
      return { contents, loader: "ts" };
    });
  },
};
