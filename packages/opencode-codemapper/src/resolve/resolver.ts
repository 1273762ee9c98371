import type { FileFacts } from "../languages/facts.ts";
import type { Rules } from "../languages/language.ts";
import type { Aliases } from "./aliases.ts";
import type { Bodies } from "./bodies.ts";
import { Calls } from "./calls.ts";
import { Evaluator } from "./evaluator.ts";
import type { FileIndex } from "./file-index.ts";
import { Hierarchy } from "./hierarchy.ts";
import { libraryFacts } from "./library.ts";
import { Members } from "./members.ts";
import { Modules } from "./modules.ts";
import { Scopes } from "./scopes.ts";
import { type Region, Unit } from "./values.ts";

const libraries = new Map<Rules, FileFacts>();

/** All that has been worked out about one state of the files. It starts empty and is dropped when a file changes. */
export class Resolver {
  readonly evaluator = new Evaluator(this);
  readonly scopes = new Scopes(this);
  readonly modules = new Modules(this);
  readonly members = new Members(this);
  readonly calls = new Calls(this);
  readonly hierarchy = new Hierarchy(this);
  private readonly units = new Map<string | Rules, Unit>();

  constructor(
    readonly index: FileIndex,
    readonly bodies: Bodies,
    readonly aliases: Aliases,
  ) {}

  unit(path: string): Unit | undefined {
    let unit = this.units.get(path);
    if (unit) return unit;
    const facts = this.index.file(path);
    const rules = this.index.rulesFor(path);
    if (!facts || !rules) return undefined;
    unit = new Unit(this, facts, rules);
    this.units.set(path, unit);
    return unit;
  }

  /** Opens those of the files that follow these rules, in an order that does not depend on when each was indexed. */
  unitsOf(paths: Iterable<string>, rules: Rules): Unit[] {
    const same = [...new Set(paths)].filter((path) => this.index.rulesFor(path) === rules);
    return same.sort().flatMap((path) => this.unit(path) ?? []);
  }

  /** The top scope of a language's standard library. */
  library(rules: Rules): Region {
    let unit = this.units.get(rules);
    if (!unit) {
      const facts = libraries.get(rules) ?? libraryFacts(rules.library ?? "");
      libraries.set(rules, facts);
      unit = new Unit(this, facts, rules, true);
      this.units.set(rules, unit);
    }
    return unit.region(0);
  }
}
