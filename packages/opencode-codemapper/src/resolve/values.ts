import type { OpenBody } from "../languages/body-text.ts";
import { scopeIn } from "../languages/expressions.ts";
import { type Binding, type FileFacts, Flag, type Scope, type SymbolFact } from "../languages/facts.ts";
import type { Module, Rules } from "../languages/language.ts";
import type { Resolver } from "./resolver.ts";

/** One file, opened for resolution. */
export class Unit {
  readonly body: OpenBody;
  /** What each site calls and gives, once it is known. */
  readonly callees: (Found | undefined)[] = [];
  readonly results: (Value | null)[] = [];
  private readonly regions: (Region | undefined)[] = [];

  constructor(
    readonly resolver: Resolver,
    readonly facts: FileFacts,
    readonly rules: Rules,
    /** Describes the language's standard library, and is no file of the project. */
    readonly isLibrary = false,
  ) {
    this.body = resolver.bodies.of(facts);
  }

  region(index: number): Region {
    this.regions[index] ??= new Region(this, index, this.body.scopes.at(index));
    return this.regions[index];
  }

  regionsWhere(wanted: (scope: Scope) => boolean, hints?: string[]): Region[] {
    return this.body.scopes.where(wanted, hints).map((index) => this.region(index));
  }
}

/** A scope, with what has been worked out about it. */
export class Region {
  bases?: Value[];
  extensions?: Region[];
  extended?: Value | null;
  returns?: Value | null;
  private ownNames?: string[];
  private byName?: Map<string, Name[]>;

  constructor(
    readonly unit: Unit,
    readonly index: number,
    readonly scope: Scope,
  ) {}

  get parent(): Region | undefined {
    return this.scope.parent < 0 ? undefined : this.unit.region(this.scope.parent);
  }

  isIn(outer: Region): boolean {
    return this === outer || (this.unit === outer.unit && !!this.parent?.isIn(outer));
  }

  get symbol(): SymbolFact | undefined {
    return this.unit.facts.symbols[this.scope.symbol ?? -1];
  }

  get names(): Map<string, Name[]> {
    if (this.byName) return this.byName;
    this.byName = new Map();
    for (const binding of this.scope.bindings) {
      const same = this.byName.get(binding[0]);
      if (same) same.push(new Name(this, binding));
      else this.byName.set(binding[0], [new Name(this, binding)]);
    }
    return this.byName;
  }

  /** The names of a type of the standard library. */
  get libraryNames(): string[] {
    const bindings = this.unit.isLibrary ? (this.parent?.scope.bindings ?? []) : [];
    this.ownNames ??= bindings.filter(([, value]) => scopeIn(value) === this.index).map(([name]) => name);
    return this.ownNames;
  }

  get generics(): Name[] {
    return (this.scope.generics ?? []).map((name) => this.names.get(name)?.[0] as Name);
  }
}

/** A binding, with what has been worked out about it. */
export class Name {
  value?: Value | null;
  /** Where an alias leads, for each kind of lookup. */
  targets?: Map<number, Found | undefined>;
  readonly flags: number;
  readonly at: number;

  constructor(
    readonly region: Region,
    readonly binding: Binding,
  ) {
    this.flags = binding[2];
    this.at = binding[3];
  }

  get symbol(): SymbolFact | undefined {
    return this.region.unit.facts.symbols[this.binding[4] ?? -1];
  }

  /** Whether the default build leaves this out. */
  get isDormant(): boolean {
    const { body, rules, facts, resolver } = this.region.unit;
    const condition = body.conditions?.[this.at];
    return condition ? !rules.isBuilt?.(condition, facts.path, resolver.index) : !!(this.flags & Flag.Dormant);
  }

  /** Whether this is the declaration of that function or class. */
  holds(inner: Region | undefined): boolean {
    return inner?.unit === this.region.unit && scopeIn(this.binding[1]) === inner.index;
  }
}

/** What type parameters stand for. The key "this" gives the type of the receiver. */
export type Env = ReadonlyMap<Name | "this", Value>;
export const NO_ENV: Env = new Map();

export interface Instance {
  kind: "instance";
  region: Region;
  env: Env;
  /** The `this` of a method, which stands for whatever the method is called on. */
  self?: true;
}

export interface Callable {
  kind: "function";
  overloads: Region[];
  env: Env;
}

/** What is known of a value without running the code. Undefined stands for nothing. */
export type Value =
  | Instance
  | Callable
  | { kind: "class"; region: Region; env: Env }
  | { kind: "module"; module: Module; region?: Region; rules: Rules }
  | { kind: "generic"; name: Name }
  | { kind: "tuple"; items: (Value | undefined)[] }
  | { kind: "union" | "all"; parts: Value[] }
  /** Declared outside the project, or an instance of such a type. */
  | { kind: "foreign"; name?: string | undefined };

export const FOREIGN: Value = { kind: "foreign" };

/** The outcome of looking a name up. */
export interface Found {
  value: Value | undefined;
  /** The declarations that it names: more than one for overloads. */
  names?: Name[] | undefined;
  /** The namesakes that other builds have in their place. */
  variants?: Name[] | undefined;
  /** The type that a member was asked of. */
  receiver?: Region | undefined;
  external?: boolean | undefined;
  /** Reached through a property that holds it. */
  held?: boolean | undefined;
}

export const UNKNOWN: Found = { value: undefined };
export const OUTSIDE: Found = { value: undefined, external: true };

const MOST_PARTS = 12;

export function combine(kind: "union" | "all", values: (Value | undefined)[]): Value | undefined {
  const parts: Value[] = [];
  for (const value of values) {
    for (const part of value?.kind === kind ? value.parts : [value]) {
      if (part && parts.length < MOST_PARTS && !parts.some((other) => alike(other, part))) parts.push(part);
    }
  }
  return parts.length > 1 ? { kind, parts } : parts[0];
}

const alike = (a: Value, b: Value) =>
  a === b || (a.kind === "instance" && b.kind === "instance" && a.region === b.region && !a.env.size && !b.env.size);

/** Gives the first result that `pick` has for an item. */
export function firstOf<Item, Result>(items: Iterable<Item>, pick: (item: Item) => Result | undefined) {
  for (const item of items) {
    const result = pick(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

const DEEPEST_TYPE = 8;

/** Types share their parts, so a small program can spell a huge one. A walk over a type visits only this many. */
export const typeBudget = () => ({ left: 400 });

/** Puts what `env` knows in place of the type parameters in a value. */
export function substitute(value: Value | undefined, env: Env, depth = 0, budget = typeBudget()): Value | undefined {
  if (!value || !env.size) return value;
  if (depth > DEEPEST_TYPE || budget.left-- < 0) return undefined;
  const inner = (part: Value | undefined) => substitute(part, env, depth + 1, budget);
  switch (value.kind) {
    case "generic":
      return env.get(value.name) ?? value;
    case "tuple":
      return { kind: "tuple", items: value.items.map(inner) };
    case "union":
    case "all":
      return combine(value.kind, value.parts.map(inner));
    case "instance":
    case "class":
    case "function": {
      const receiver = value.kind === "instance" && value.self && env.get("this");
      if (receiver) return receiver;
      // Functions and object types see the parameters of what surrounds them; a class has only its own.
      const open = value.kind === "function" || value.region.scope.kind === "object";
      if (!open && !value.env.size) return value;
      const merged = new Map(open ? env : []);
      for (const [name, known] of value.env) {
        const replaced = inner(known);
        if (replaced) merged.set(name, replaced);
      }
      return { ...value, env: merged };
    }
    default:
      return value;
  }
}

/** Like `firstOf`, but what the default build leaves out comes last. */
export function firstBuilt<Item>(items: Item[], pick: (item: Item) => Found | undefined): Found | undefined {
  let dormant: Found | undefined;
  for (const item of items) {
    const found = pick(item);
    if (found && !found.names?.[0]?.isDormant) return found;
    dormant ??= found;
  }
  return dormant;
}
