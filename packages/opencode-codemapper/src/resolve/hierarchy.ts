import { quoted } from "../languages/body-text.ts";
import { isBlanket, lastName } from "../languages/expressions.ts";
import { EVERY_TYPE, type Expr, Flag, type Scope } from "../languages/facts.ts";
import type { Rules } from "../languages/language.ts";
import { unify } from "./generics.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import { type Instance, type Name, NO_ENV, type Region, substitute, type Value } from "./values.ts";

const MOST_LAYERS = 200;

/** Knows what types are made of, and which derive from which. */
export class Hierarchy {
  private readonly plainLayers = new Map<Region, Value[]>();
  private readonly derived = new Map<Region, Region[]>();
  private readonly heirs = new Map<Rules, Map<string, Map<Region, Region[]>>>();
  private readonly foreign = new Map<string, Region[]>();
  private blankets: Region[] | undefined;
  /** Fitting an extension to a type may ask for the layers of a type that the same extension applies to. */
  private readonly applying = new Set<Region>();
  /** Counts the bases being worked out, while which the layers of a type are not final. */
  private pending = 0;

  constructor(private readonly resolver: Resolver) {}

  /** The places that hold an instance's members, in the order in which they are searched. */
  layers(type: Instance): Value[] {
    const cached = type.env.size ? undefined : this.plainLayers.get(type.region);
    if (cached) return cached;
    const layers: Value[] = [];
    this.flatten(type, layers, []);
    // A base that two others share comes after both.
    const last = new Map(layers.map((layer, index) => [layer.kind === "instance" ? layer.region : layer, index]));
    const ordered = layers.filter((layer, at) => last.get(layer.kind === "instance" ? layer.region : layer) === at);
    if (!type.env.size && !this.pending) this.plainLayers.set(type.region, ordered);
    return ordered;
  }

  private flatten(value: Value | undefined, layers: Value[], below: Region[]): void {
    if (!value || layers.length > MOST_LAYERS) return;
    if (value.kind === "all") {
      for (const part of value.parts) this.flatten(part, layers, below);
      return;
    }
    if (value.kind === "generic" && below.length < 8) {
      const bound = this.resolver.scopes.valueOf(value.name);
      if (bound?.kind !== "generic") this.flatten(bound, layers, below);
      return;
    }
    if (value.kind !== "instance") return void layers.push(value);
    if (below.includes(value.region)) return;
    const own = [value, ...this.extensions(value.region).map((region) => this.applied(region, value))];
    layers.push(...own);
    const path = [...below, value.region];
    for (const { region, env } of own) {
      for (const base of this.bases(region)) this.flatten(substitute(base, env), layers, path);
    }
  }

  /** An extension as it applies to one instance: `impl<T> List<T>` learns what `T` is. */
  private applied(region: Region, type: Instance): Instance {
    if (!region.scope.generics || this.applying.has(region)) return plain(region);
    const env = new Map<Name, Value>();
    this.applying.add(region);
    unify(this.resolver, this.extended(region), type, env, region.generics);
    this.applying.delete(region);
    return { kind: "instance", region, env };
  }

  bases(region: Region): Value[] {
    if (!region.bases) {
      region.bases = [];
      this.pending++;
      const values = region.scope.bases?.map((base) => this.resolver.evaluator.value(base, region, END_OF_TIME));
      region.bases = values?.filter((value) => value !== undefined) ?? [];
      this.pending--;
    }
    return region.bases;
  }

  /** The type that a scope adds members to. */
  extended(region: Region): Value | undefined {
    if (region.extended === undefined) {
      region.extended = null;
      this.pending++;
      region.extended = this.resolver.evaluator.value(region.scope.extends ?? null, region, END_OF_TIME) ?? null;
      this.pending--;
    }
    return region.extended ?? undefined;
  }

  /** The type whose members a scope holds. */
  typeOf(region: Region): Region {
    return (region.scope.extends && classesIn(this.extended(region))[0]) || region;
  }

  private extensions(type: Region): Region[] {
    if (!type.extensions) {
      type.extensions = [];
      const { rules } = type.unit;
      const names = rules.extensions ? this.namesOf(type) : [];
      const candidates = names.flatMap((name) => this.naming(name, rules, (scope) => [scope.extends]));
      const found = candidates.filter((region) => classesIn(this.extended(region)).includes(type));
      // A type's own methods come before those that it has for a trait.
      type.extensions = found.sort((a, b) => Number(!!a.scope.bases) - Number(!!b.scope.bases));
    }
    return type.extensions;
  }

  /** The scopes that add members to a type from outside the project, which is known only by its name. */
  foreignExtensions(name: string): Region[] {
    let found = this.foreign.get(name);
    if (!found) {
      this.foreign.set(name, []);
      found = [...new Set(this.resolver.index.related.get(name))]
        .sort()
        .flatMap((path) => (this.resolver.index.rulesFor(path)?.extensions && this.resolver.unit(path)) || [])
        .flatMap((unit) => unit.regionsWhere((scope) => lastName(scope.extends) === name, [quoted(name)]))
        .filter((region) => this.extended(region)?.kind === "foreign");
      this.foreign.set(name, found);
    }
    return found;
  }

  blanketImpls(rules: Rules): Region[] {
    const { resolver } = this;
    this.blankets ??= resolver
      .unitsOf(resolver.index.related.get(EVERY_TYPE), rules)
      .flatMap((unit) => unit.regionsWhere(isBlanket));
    return this.blankets;
  }

  /** The names under which other scopes may refer to a type. */
  private namesOf({ scope, symbol, unit, libraryNames }: Region): string[] {
    if (scope.kind !== "class") return [];
    return symbol ? this.resolver.aliases.of({ path: unit.facts.path, symbol }) : libraryNames;
  }

  /** The scopes that have this name in one of the expressions that `heads` gives. */
  private naming(name: string, rules: Rules, heads: (scope: Scope) => (Expr | undefined)[]): Region[] {
    const named = (scope: Scope) => heads(scope).some((expr) => lastName(expr) === name);
    return this.resolver
      .unitsOf(this.resolver.index.related.get(name), rules)
      .flatMap((unit) => unit.regionsWhere(named, [quoted(name)]));
  }

  /** The classes and objects that name a base in this way, by the type that they turn out to mean. */
  private heirsNaming(name: string, rules: Rules): Map<Region, Region[]> {
    const byName = this.heirs.get(rules) ?? new Map<string, Map<Region, Region[]>>();
    this.heirs.set(rules, byName);
    let byBase = byName.get(name);
    if (byBase) return byBase;
    byBase = new Map();
    const heads = (scope: Scope) => (scope.kind === "function" ? [] : [scope.expected, ...(scope.bases ?? [])]);
    for (const region of this.naming(name, rules, heads)) {
      const expected = this.resolver.evaluator.value(region.scope.expected ?? null, region, END_OF_TIME);
      for (const base of [...this.bases(region), expected].flatMap(classesIn)) {
        if (!byBase.get(base)?.push(region)) byBase.set(base, [region]);
      }
    }
    byName.set(name, byBase);
    return byBase;
  }

  /** Every type that derives from this one, at any distance. */
  subtypes(type: Region): Region[] {
    let found = this.derived.get(type);
    if (!found) {
      const all = new Set([type]);
      for (const base of all) for (const subtype of this.directSubtypes(base)) all.add(subtype);
      found = [...all].slice(1);
      this.derived.set(type, found);
    }
    return found;
  }

  private directSubtypes(type: Region): Region[] {
    const declared = this.namesOf(type).flatMap((name) => this.heirsNaming(name, type.unit.rules).get(type) ?? []);
    const implied = type.unit.rules.structural && type.symbol?.kind === "interface" ? this.withMethodsOf(type) : [];
    return [...declared.map((region) => this.typeOf(region)), ...implied];
  }

  private withMethodsOf(contract: Region): Region[] {
    const { index, members } = this.resolver;
    const required = this.layers(plain(contract))
      .flatMap((layer) => (layer.kind === "instance" ? [...layer.region.names.values()].flat() : []))
      .filter(({ flags }) => flags & Flag.Abstract);
    const [rarest] = required
      .map(({ binding }) => binding[0])
      .sort((a, b) => index.named.get(a).length - index.named.get(b).length);
    if (rarest === undefined) return [];
    const paths = index.named.get(rarest).map(({ path }) => path);
    const holders = this.resolver
      .unitsOf(paths, contract.unit.rules)
      .flatMap((unit) =>
        unit.regionsWhere(
          (scope) => !!scope.extends && scope.bindings.some(([name]) => name === rarest),
          [quoted(rarest)],
        ),
      )
      .map((region) => this.typeOf(region));
    const parameterCount = (value: Value | undefined) =>
      value?.kind === "function" ? (value.overloads[0]?.scope.parameters?.length ?? 0) : -1;
    return [...new Set(holders.flatMap((holder) => [holder, ...this.subtypes(holder)]))].filter((type) =>
      required.every(
        (method) =>
          parameterCount(members.declared(plain(type), method.binding[0], Want.Callee)?.value) ===
          parameterCount(this.resolver.scopes.valueOf(method)),
      ),
    );
  }
}

export const plain = (region: Region): Instance => ({ kind: "instance", region, env: NO_ENV });

function classesIn(value: Value | undefined): Region[] {
  if (value?.kind === "all" || value?.kind === "union") return value.parts.flatMap(classesIn);
  return value?.kind === "instance" ? [value.region] : [];
}
