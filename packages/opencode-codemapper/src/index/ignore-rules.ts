import path from "node:path";
import ignore, { type Ignore } from "ignore";
import type { Repository } from "./repository.ts";
import { readOptional } from "./source-file.ts";

export const IGNORE_FILES = [".gitignore", ".ignore"];

interface Layer {
  /** Turns a path from the root of the index into one from the folder of the ignore file. */
  rebase(file: string): string;
  patterns: Ignore;
}

/** The ignore files in force in one folder. The innermost that has a say decides. */
export class IgnoreRules {
  private constructor(private readonly layers: Layer[] = []) {}

  /** The rules that reach the root from above. A root that they ignore was asked for by name, so none apply. */
  static above(outer: OuterFile[]): IgnoreRules {
    const layers = outer.map(({ prefix, text }) => ({
      rebase: (file: string) => prefix + file,
      patterns: compile(text),
    }));
    const rules = new IgnoreRules(layers.toReversed());
    const hidesRoot = layers.some(({ rebase, patterns }) => rebase("") !== "" && patterns.ignores(rebase("")));
    return hidesRoot ? new IgnoreRules() : rules;
  }

  /** The rules inside `folder`, which is empty or ends in a slash, given the text of its own ignore files. */
  inside(folder: string, text: string): IgnoreRules {
    // A folder that an inner file has un-ignored must not stay ignored for the patterns of an outer one.
    const layers = this.layers.map(({ rebase, patterns }) =>
      folder && patterns.ignores(rebase(folder))
        ? {
            rebase,
            patterns: compile("")
              .add(patterns)
              .add(`!/${rebase(folder).replace(/[*?[\]\\]/g, "\\$&")}`),
          }
        : { rebase, patterns },
    );
    if (text.trim()) layers.unshift({ rebase: (file) => file.slice(folder.length), patterns: compile(text) });
    return new IgnoreRules(layers);
  }

  /** A folder's path ends in a slash. */
  ignores(file: string): boolean {
    for (const { rebase, patterns } of this.layers) {
      const { ignored, unignored } = patterns.test(rebase(file));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

export interface OuterFile {
  /** The way from the folder that the patterns are relative to down to the root. */
  prefix: string;
  text: string;
}

/** The ignore files above `root` in its repository, outermost first. */
export function readOuterFiles(root: string, repository: Repository | undefined): OuterFile[] {
  if (!repository) return [];
  const steps = path.relative(repository.top, root).split(path.sep).filter(Boolean);
  const prefix = (depth: number): string => steps.slice(depth).join("/") + (depth < steps.length ? "/" : "");
  const parents = steps.flatMap((_, depth) =>
    IGNORE_FILES.map((name) => ({ depth, file: path.join(repository.top, ...steps.slice(0, depth), name) })),
  );
  return [...repository.excludeFiles.map((file) => ({ depth: 0, file })), ...parents]
    .map(({ depth, file }) => ({ prefix: prefix(depth), text: readOptional(file) ?? "" }))
    .filter(({ text }) => /^[^#\s]/m.test(text));
}

const compile = (text: string): Ignore =>
  ignore({ ignorecase: process.platform !== "linux", allowRelativePaths: true }).add(text);
