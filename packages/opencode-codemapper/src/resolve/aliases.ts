import type { Rename } from "../languages/facts.ts";
import type { Definition, FileIndex } from "./file-index.ts";

type Placed = [path: string, rename: Rename];

/** Finds the other names that a symbol may go by. A name too many costs only time: each site is resolved after. */
export class Aliases {
  private renames: Map<string, Placed[]> | undefined;
  private imports: Map<string, Placed[]> | undefined;

  constructor(private readonly index: FileIndex) {}

  of({ path, symbol }: Definition): string[] {
    const { index } = this;
    const rules = index.rulesFor(path);
    const names = new Set([symbol.name]);
    // The files whose default export the symbol may be.
    const exporters = new Set([path]);
    for (let size = 0; size !== names.size + exporters.size; ) {
      size = names.size + exporters.size;
      for (const name of names) {
        const imported = name === "default" ? [...exporters].flatMap((file) => this.importsOf(file)) : [];
        for (const [file, [, alias]] of [...this.renamesOf(name), ...imported]) {
          if (index.rulesFor(file) !== rules) continue;
          names.add(alias);
          if (alias === "default") exporters.add(file);
        }
      }
    }
    return [...names];
  }

  private renamesOf(name: string): Placed[] {
    this.renames ??= this.grouped((_, [original, , specifier]) => (specifier === undefined ? original : undefined));
    return this.renames.get(name) ?? [];
  }

  /** The names that other files give to this one's default export. */
  private importsOf(exporter: string): Placed[] {
    const { index } = this;
    this.imports ??= this.grouped((path, [, , specifier]) =>
      specifier === undefined ? undefined : index.rulesFor(path)?.locate(specifier, path, index)?.file,
    );
    return this.imports.get(exporter) ?? [];
  }

  private grouped(keyOf: (path: string, rename: Rename) => string | undefined): Map<string, Placed[]> {
    const groups = new Map<string, Placed[]>();
    for (const { path, renames } of this.index.files()) {
      for (const rename of renames ?? []) {
        const key = keyOf(path, rename);
        if (key !== undefined && !groups.get(key)?.push([path, rename])) groups.set(key, [[path, rename]]);
      }
    }
    return groups;
  }
}
