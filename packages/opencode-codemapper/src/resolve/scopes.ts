import { scopeIn } from "../languages/expressions.ts";
import { Flag } from "../languages/facts.ts";
import type { Resolver } from "./resolver.ts";
import { combine, type Found, firstBuilt, type Name, NO_ENV, type Region, UNKNOWN, type Value } from "./values.ts";

/** What a lookup is for, as the flags of the bindings that it passes over. */
export const Want = {
  Type: Flag.Value | Flag.Data | Flag.Method,
  Value: Flag.Type | Flag.Method,
  Callee: Flag.Type | Flag.Data,
} as const;
export type Want = (typeof Want)[keyof typeof Want];

export const END_OF_TIME = Number.POSITIVE_INFINITY;

/** How far back among the assignments to one variable its type is looked for. */
const MOST_ASSIGNMENTS = 8;

const MOST_NAMESAKES = 64;

/** Of very many bindings of one name, only those that were made last before a moment are looked at. */
export function near(names: Name[] | undefined, at: number): Name[] | undefined {
  if (!names || names.length <= MOST_NAMESAKES) return names;
  let end = MOST_NAMESAKES;
  for (let step = 2 ** Math.floor(Math.log2(names.length)); step >= 1; step /= 2) {
    if ((names[end + step - 1]?.at ?? END_OF_TIME) < at) end += step;
  }
  return names.slice(end - MOST_NAMESAKES, end);
}

/** Looks bare names up, from the innermost scope out to the standard library. */
export class Scopes {
  private readonly opening = new Set<Region>();
  private readonly opened = new Map<Region, (Value | undefined)[]>();

  constructor(private readonly resolver: Resolver) {}

  /** Undefined means that nothing binds the name. */
  lookup(name: string, from: Region, at: number, want: Want): Found | undefined {
    const { modules, index } = this.resolver;
    const { rules, facts } = from.unit;
    let moment = at;
    for (let region: Region | undefined = from; region; region = region.parent) {
      const found = this.inRegion(name, region, region === from, moment, want) ?? this.around(name, region, want);
      if (found) return found;
      // A function may run after everything around it has, unless the language orders its bindings.
      if (region.scope.kind === "function" && region.symbol && !region.symbol.local) moment = END_OF_TIME;
    }
    const ambient = rules.ambient?.(facts.path, index);
    const found = ambient && modules.member({ kind: "module", module: ambient, rules }, name, want);
    return found ?? modules.inLibrary(rules, name, want);
  }

  private inRegion(name: string, region: Region, innermost: boolean, at: number, want: Want): Found | undefined {
    const { kind } = region.scope;
    const { bareMembers, overloads } = region.unit.rules;
    let names = near(region.names.get(name), at)?.filter(({ flags }) => !(flags & (want | Flag.Outward)));
    if (kind === "object" || (kind === "class" && !(bareMembers === "body" && innermost))) {
      names = names?.filter(({ flags }) => flags & Flag.Generic);
      if (!names?.length && kind === "class" && bareMembers === "everywhere") {
        const { members, evaluator } = this.resolver;
        return members.declared(evaluator.self(region), name, want);
      }
    }
    names = names?.filter((bound) =>
      bound.flags & Flag.Ordered ? bound.at < at : !(bound.flags & Flag.Alias) || bound.at !== at,
    );
    if (!names?.length) return undefined;
    // Overloads and parts of a class may be in other files of the namespace.
    const { namespace } = region.scope;
    const shared =
      namespace !== undefined && names.some(({ symbol }) => symbol && (overloads || symbol.kind === "class"));
    const others = shared ? this.resolver.modules.inNamespace(region.unit.rules, namespace, name, want) : [];
    return this.choose([...names, ...others.filter((other) => other.region.unit !== region.unit)], at, want);
  }

  /** What a scope sees without binding it: the rest of its namespace, and the modules that it opens. */
  private around(name: string, region: Region, want: Want): Found | undefined {
    const { modules, evaluator, members } = this.resolver;
    const { namespace, opens } = region.scope;
    const shared = namespace === undefined ? [] : modules.inNamespace(region.unit.rules, namespace, name, want);
    if (shared.length) return this.choose(shared, END_OF_TIME, want);
    if (!opens || this.opening.has(region)) return undefined;
    let opened = this.opened.get(region);
    if (!opened) {
      this.opening.add(region);
      opened = opens.map((expr) => evaluator.value(expr, region, END_OF_TIME, Want.Type));
      this.opening.delete(region);
      if (!opened.includes(undefined)) this.opened.set(region, opened);
    }
    return firstBuilt(opened, (value) => value && members.declared(value, name, want));
  }

  /** Says what a name means at some moment, given all its bindings in one scope. */
  choose(names: Name[], at: number, want: Want): Found {
    const [first] = names as [Name];
    if (names.length === 1) return this.follow(first, want);
    const variants = names.filter(({ isDormant }) => isDormant);
    if (variants.length && variants.length < names.length) {
      const built = names.filter((name) => !name.isDormant);
      return { ...this.choose(built, at, want), variants };
    }
    const declared = names.filter(
      ({ binding, flags }) => scopeIn(binding[1]) !== undefined && (binding[4] !== undefined || !(flags & Flag.Value)),
    );
    const values = declared.map((name) => this.valueOf(name));
    const functions = values.flatMap((value) => (value?.kind === "function" ? value.overloads : []));
    const merged = values.filter((value) => value?.kind === "class" || value?.kind === "module");
    if (functions.length && want !== Want.Type && !names.some(({ flags }) => flags & Flag.Ordered)) {
      const callable: Value = { kind: "function", overloads: functions, env: NO_ENV };
      const named = declared.filter((_, index) => values[index]?.kind === "function");
      return { value: combine("all", [callable, ...merged]), names: named };
    }
    if (merged.length > 1) return { value: combine("all", merged), names: declared };
    const earlier = names.filter((name) => name.at < at).reverse();
    const candidates = (earlier.length ? earlier : names).slice(0, MOST_ASSIGNMENTS);
    const latest = candidates[0] as Name;
    // A binding that shadows is a new variable; an assignment of something unknown keeps the earlier type.
    if (latest.flags & Flag.Ordered) return this.follow(latest, want);
    const found = candidates.map((name) => this.follow(name, want));
    return (
      found.find(({ value, external }) => value && !external) ?? found.find(({ value }) => value) ?? found[0] ?? UNKNOWN
    );
  }

  valueOf(name: Name): Value | undefined {
    if (name.value === undefined) {
      name.value = null;
      name.value = this.resolver.evaluator.value(name.binding[1], name.region, name.at) ?? null;
    }
    return name.value ?? undefined;
  }

  private follow(name: Name, want: Want): Found {
    if (name.flags & Flag.Generic) return { value: { kind: "generic", name } };
    if (!(name.flags & Flag.Alias)) {
      return { value: this.valueOf(name), names: [name], external: name.region.unit.isLibrary };
    }
    name.targets ??= new Map();
    if (!name.targets.has(want)) {
      name.targets.set(want, undefined);
      const target = this.resolver.evaluator.find(name.binding[1], name.region, name.at, want);
      name.targets.set(want, name.flags & Flag.Holder ? { ...target, held: true } : target);
    }
    return name.targets.get(want) ?? UNKNOWN;
  }
}
