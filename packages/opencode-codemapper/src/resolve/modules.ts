import { Flag, MODULE_MEMBER } from "../languages/facts.ts";
import type { Rules } from "../languages/language.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, near, Want } from "./scopes.ts";
import { combine, type Found, firstBuilt, type Name, type Region, UNKNOWN, type Unit, type Value } from "./values.ts";

export type ModuleValue = Extract<Value, { kind: "module" }>;

interface Search {
  name: string;
  seen: Set<Region>;
  /** Set once a chain of re-exports has been too long to follow. */
  isCut?: true;
}

const LONGEST_CHAIN = 100;

/** Finds modules and their members. */
export class Modules {
  private readonly shared = new Map<Rules, Map<string, Name[]>>();
  private readonly reexported = new Map<Region, (Value | undefined)[]>();
  /** Modules may re-export each other, so one search visits each only once. */
  private search: Search | undefined;
  private searching = 0;
  /** Counts the modules whose sources are being worked out, while which a name that is not found may yet be there. */
  private pending = 0;
  private readonly passedOn = new Map<Region, Map<string, Found | undefined>>();

  constructor(private readonly resolver: Resolver) {}

  locate(specifier: string, { rules, facts }: Unit, want: Want): Found {
    const module = rules.locate(specifier, facts.path, this.resolver.index);
    if (!module) return UNKNOWN;
    const value: ModuleValue = { kind: "module", module, rules };
    if (module.inline?.length) {
      const inside = (outer: Value | undefined, name: string) =>
        outer?.kind === "module" ? this.member(outer, name, Want.Type)?.value : undefined;
      return { value: module.inline.reduce(inside, value) };
    }
    const names = this.regionOf(value)?.names.get(MODULE_MEMBER);
    const whole = names && this.resolver.scopes.choose(names, END_OF_TIME, want);
    return whole ? { ...whole, value: combine("all", [value, whole.value]) } : { value, external: module.external };
  }

  /** Undefined means that the project declares no such member. */
  member(value: ModuleValue, name: string, want: Want): Found | undefined {
    const { module, rules } = value;
    const region = this.regionOf(value);
    const namespace = module.namespace ?? region?.scope.namespace;
    const shared = namespace === undefined ? [] : this.inNamespace(rules, namespace, name, want);
    const names = shared.length ? shared : region ? visible(region, name, want) : [];
    const found = names.length ? this.resolver.scopes.choose(names, END_OF_TIME, want) : undefined;
    if (found?.value || found?.names) return found;
    const child = module.child?.(name);
    if (child) return { value: { kind: "module", module: child, rules }, external: child.external };
    return found ?? (region && this.throughReexports(region, name, want));
  }

  regionOf({ region, module }: ModuleValue): Region | undefined {
    return region ?? (module.file === undefined ? undefined : this.resolver.unit(module.file)?.region(0));
  }

  /** The bindings of a name in all scopes that share a namespace. Only symbols are shared. */
  inNamespace(rules: Rules, namespace: string, name: string, want: Want): Name[] {
    const { index } = this.resolver;
    const cache = this.shared.get(rules) ?? new Map<string, Name[]>();
    this.shared.set(rules, cache);
    const key = `${namespace}\n${name}`;
    let names = cache.get(key);
    if (!names) {
      const members = index.namespaces.get(namespace);
      const definitions = index.named.get(name);
      const paths =
        members.length < definitions.length / 20
          ? members.filter((path) => index.file(path)?.symbols.some((symbol) => symbol.name === name))
          : definitions.map(({ path }) => path).filter((path) => index.file(path)?.namespaces?.includes(namespace));
      names = this.resolver
        .unitsOf(paths, rules)
        .flatMap((unit) => unit.regionsWhere((scope) => scope.namespace === namespace, [`"namespace":`]))
        .flatMap((region) => visible(region, name, 0).filter(({ symbol }) => symbol));
      cache.set(key, names);
    }
    return names.filter(({ flags }) => !(flags & want));
  }

  inLibrary(rules: Rules, name: string, want: Want): Found | undefined {
    const names = this.resolver.library(rules).names.get(name);
    return names && { value: this.resolver.scopes.choose(names, END_OF_TIME, want).value, external: true };
  }

  private throughReexports(region: Region, name: string, want: Want): Found | undefined {
    if (!region.scope.reexports) return undefined;
    if (this.search && this.searching > LONGEST_CHAIN) {
      this.search.isCut = true;
      return undefined;
    }
    const key = `${want} ${name}`;
    if (this.passedOn.get(region)?.has(key)) return this.passedOn.get(region)?.get(key);
    const sources = this.sourcesOf(region);
    const outer = this.search;
    const search: Search = outer?.name === name ? outer : { name, seen: new Set<Region>() };
    if (search.seen.has(region)) return undefined;
    search.seen.add(region);
    this.search = search;
    this.searching++;
    const found = firstBuilt(sources, (source) => source && this.resolver.members.declared(source, name, want));
    this.searching--;
    this.search = outer;
    // A whole search that finds nothing speaks for every module that it went through.
    const isAbsent = !found && !outer && !this.pending && !search.isCut;
    for (const each of isAbsent ? search.seen : found?.value ? [region] : []) {
      this.passedOn.set(each, (this.passedOn.get(each) ?? new Map()).set(key, found));
    }
    return found;
  }

  private sourcesOf(region: Region): (Value | undefined)[] {
    let sources = this.reexported.get(region);
    if (!sources) {
      this.reexported.set(region, []);
      this.pending++;
      sources = (region.scope.reexports ?? []).map((expr) => this.resolver.evaluator.value(expr, region, END_OF_TIME));
      this.pending--;
      this.reexported.set(region, sources);
    }
    return sources;
  }
}

const visible = (region: Region, name: string, want: number): Name[] =>
  near(region.names.get(name), END_OF_TIME)?.filter(({ flags }) => !(flags & (want | Flag.Private))) ?? [];
