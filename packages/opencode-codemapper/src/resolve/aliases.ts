import type { Rename } from "../languages/facts.ts";
import type { Definition } from "./file-index.ts";
import type { Resolver } from "./resolver.ts";

/** Finds the other names that a symbol may go by. A name too many costs only time: each site is resolved after. */
export class Aliases {
  private renames: Map<string, [path: string, rename: Rename][]> | undefined;

  constructor(private readonly resolver: Resolver) {}

  of({ path, symbol }: Definition): string[] {
    const { resolver } = this;
    const rules = resolver.rulesFor(path);
    const names = new Set([symbol.name]);
    // The files whose default export the symbol may be.
    const exporters = new Set([path]);
    for (let size = 0; size !== names.size + exporters.size; ) {
      size = names.size + exporters.size;
      for (const name of names) {
        for (const [file, [, alias, specifier]] of this.renamesOf(name)) {
          if (resolver.rulesFor(file) !== rules) continue;
          if (specifier !== undefined && !exporters.has(rules?.locate(specifier, file, resolver.index)?.file ?? ""))
            continue;
          names.add(alias);
          if (alias === "default") exporters.add(file);
        }
      }
    }
    return [...names];
  }

  private renamesOf(name: string): [string, Rename][] {
    if (!this.renames) {
      this.renames = new Map();
      for (const { path, renames = [] } of this.resolver.index.files()) {
        for (const rename of renames) {
          const list = this.renames.get(rename[0]);
          if (list) list.push([path, rename]);
          else this.renames.set(rename[0], [[path, rename]]);
        }
      }
    }
    return this.renames.get(name) ?? [];
  }
}
