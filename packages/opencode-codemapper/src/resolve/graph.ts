import { quoted } from "../languages/body-text.ts";
import { SUPER_CALL } from "../languages/builder.ts";
import { lastName, scopeIn } from "../languages/expressions.ts";
import { type FileFacts, Flag, Op, type Site, type SymbolFact, Via } from "../languages/facts.ts";
import type { Rules } from "../languages/language.ts";
import { Aliases } from "./aliases.ts";
import { Bodies } from "./bodies.ts";
import { type Definition, FileIndex } from "./file-index.ts";
import { alternatives, overrides } from "./overrides.ts";
import { Resolver } from "./resolver.ts";
import { RouteTree } from "./routes.ts";
import type { Name, Region, Unit } from "./values.ts";

export type { Definition };

export interface Call {
  path: string;
  line: number;
  /** The callee's name as it is written. */
  name: string;
  /** Undefined at the top level of a file. */
  caller?: Definition | undefined;
}

export interface Edge extends Call {
  callee: Definition;
  /**
   * A "call" names its callee. A "reference" names it without calling it there. With "implementation", the site names
   * the interface or base member `through`, and the callee overrides that; or it names a property that holds the callee.
   */
  kind: "call" | "reference" | "implementation";
  through?: Definition;
}

export interface UnresolvedCall extends Call {
  /** Known to leave the project. */
  external: boolean;
}

/** Where the sites that have one name lead. It refers to no body, so it outlives the resolver that worked it out. */
interface Uses {
  /** Each with what else it may reach. */
  resolved: { edge: Edge; others: Set<Definition>[] }[];
  unresolved: Call[];
}

export const qualifiedName = ({ owner, name }: SymbolFact): string => (owner ? `${owner}.${name}` : name);

/** Once the open bodies hold this many bytes, what was worked out is forgotten, which bounds memory. */
const MOST_OPENED = 60e6;

/** The calls among a set of files. Each question resolves only the sites that bear on it. */
export class Graph {
  private readonly index: FileIndex;
  private current: Resolver | undefined;
  private bodies = new Bodies();
  private readonly defined = new WeakMap<ReadonlySet<Name>, Set<Definition>>();
  private readonly uses = new Map<Rules | undefined, Map<string, Uses>>();
  private hasRoutes = false;

  /** `name` is that of the project's folder. `read` gives a file outside the index that a manifest points at. */
  constructor({ name = "", read }: { name?: string; read?: (path: string) => string | undefined } = {}) {
    this.index = new FileIndex(name, read ?? (() => undefined));
  }

  set(facts: FileFacts): void {
    this.index.set(facts);
    this.hasRoutes = false;
    this.current = undefined;
    this.uses.clear();
  }

  delete(path: string): void {
    this.index.delete(path);
    this.hasRoutes = false;
    this.current = undefined;
    this.uses.clear();
  }

  file(path: string): FileFacts | undefined {
    return this.index.file(path);
  }

  files(): Iterable<FileFacts> {
    return this.routed().files();
  }

  symbols(path: string): Definition[] {
    return this.routed().definitionsIn(path);
  }

  names(): Iterable<string> {
    return this.routed().named.keys();
  }

  /** Takes `save`, `Repo.save`, `Repo::save` or `Repo#save`. */
  definitions(query: string): Definition[] {
    const [, owner, name] = /([^.:#\\]+)(?:\.|::|#)(#?[^.:#]+)$/.exec(query) ?? [];
    const { named } = this.routed();
    const members = name ? named.get(name).filter(({ symbol }) => symbol.owner === owner) : [];
    return [...named.get(query), ...members].sort(byPlace);
  }

  callers(definition: Definition): Edge[] {
    const own = this.nameOf(definition);
    // Whoever instantiates a class calls its constructor.
    const type = own && own.flags & Flag.Constructor ? definitionOf(this.index, own.region) : undefined;
    const names = [definition, ...(type ? [type] : [])].flatMap((named) => this.resolver().aliases.of(named));
    if (type || definition.symbol.kind === "class") names.push(SUPER_CALL);
    const rules = this.index.rulesFor(definition.path);
    const edges: Edge[] = [];
    for (const { edge, others } of [...new Set(names)].flatMap((name) => this.usesOf(name, rules).resolved)) {
      if (edge.callee === definition || edge.callee === type) edges.push({ ...edge, callee: definition });
      else if (others.some((reached) => reached.has(definition))) edges.push(dispatched(edge, definition));
    }
    return edges.sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  }

  callees(definition: Definition): { edges: Edge[]; unresolved: UnresolvedCall[] } {
    const edges: Edge[] = [];
    const unresolved: UnresolvedCall[] = [];
    const unit = this.resolver().unit(definition.path);
    if (!unit) return { edges, unresolved };
    const own = unit.facts.symbols.indexOf(definition.symbol);
    const constructors = unit
      .regionsWhere((scope) => scope.symbol === own, [`"symbol":${own}`])
      .flatMap(({ scope }) => scope.bindings)
      .flatMap(([, , flags, , symbol]) => (flags & Flag.Constructor ? [symbol] : []));
    const callers = [own, ...constructors];
    const hints = callers.map((caller) => `,${caller},`);
    for (const index of unit.body.sites.where((site) => callers.includes(site[4]), hints)) {
      const edge = this.edge(unit, index);
      const call = edge ? undefined : this.unresolvedCall(unit, index);
      if (call) unresolved.push(call);
      if (!edge) continue;
      const reached = new Set([
        edge.callee,
        ...alternatives(unit, index).flatMap((names) => [...this.definitionsOf(names)]),
      ]);
      for (const callee of reached) edges.push(callee === edge.callee ? edge : dispatched(edge, callee));
    }
    return { edges: edges.sort((a, b) => a.line - b.line), unresolved };
  }

  /** The methods that override a method, or the types that derive from a type. */
  implementations(definition: Definition): Definition[] {
    const resolver = this.resolver();
    const name = this.nameOf(definition);
    const inner = name && scopeIn(name.binding[1]);
    if (!name || inner === undefined) return [];
    const region = name.region.unit.region(inner);
    const found = region.scope.kind === "class" ? resolver.hierarchy.subtypes(region) : [...overrides(resolver, name)];
    return [...new Set(found.flatMap((item) => definitionOf(this.index, item) ?? []))].sort(byPlace);
  }

  /** The calls of this name whose target is not known, less those that are known to leave the project. */
  unresolved(name: string, rules?: Rules): Call[] {
    return this.usesOf(name, rules).unresolved;
  }

  /** Every resolved call in one file, or in all. */
  *edges(path?: string): Iterable<Edge> {
    for (const file of path === undefined ? [...this.index.paths()].sort() : [path]) {
      const unit = this.resolver().unit(file);
      if (!unit) continue;
      const edges = unit.body.sites
        .where((site) => site[5] !== Via.Reference)
        .flatMap((at) => this.edge(unit, at) ?? []);
      yield* edges.filter(({ kind }) => kind === "call").sort((a, b) => a.line - b.line);
    }
  }

  /** The index, once its endpoints have the prefixes that the routers of all files give them. */
  private routed(): FileIndex {
    if (this.hasRoutes) return this.index;
    const resolver = this.resolver();
    const units = [...this.index.routed].sort().flatMap((path) => resolver.unit(path) ?? []);
    for (const endpoint of new RouteTree(resolver, units).endpoints()) this.index.reroute(...endpoint);
    this.hasRoutes = true;
    return this.index;
  }

  private resolver(): Resolver {
    if (this.bodies.size > MOST_OPENED) this.bodies = new Bodies();
    if (this.current?.bodies !== this.bodies) {
      // Aliases need no body, so only a change to a file ends them.
      this.current = new Resolver(this.index, this.bodies, this.current?.aliases ?? new Aliases(this.index));
    }
    return this.current;
  }

  /** Given `rules`, only in the languages that follow them. */
  private usesOf(name: string, rules: Rules | undefined): Uses {
    const byName = this.uses.get(rules) ?? new Map<string, Uses>();
    this.uses.set(rules, byName);
    let uses = byName.get(name);
    if (uses) return uses;
    uses = { resolved: [], unresolved: [] };
    const hints = [quoted(name), ...(name === SUPER_CALL ? [JSON.stringify([Op.Super])] : [])];
    for (const path of this.index.mentioning(name, rules)) {
      const unit = this.resolver().unit(path);
      if (!unit) continue;
      for (const index of unit.body.sites.where((site) => writtenName(site) === name, hints)) {
        const edge = this.edge(unit, index);
        if (edge) {
          const others = alternatives(unit, index).filter(({ size }) => size > 0);
          uses.resolved.push({ edge, others: others.map((names) => this.definitionsOf(names)) });
        }
        const call = edge ? undefined : this.unresolvedCall(unit, index);
        if (call && !call.external) uses.unresolved.push(call);
      }
    }
    byName.set(name, uses);
    return uses;
  }

  private nameOf({ path, symbol }: Definition): Name | undefined {
    const unit = this.resolver().unit(path);
    const own = unit?.facts.symbols.indexOf(symbol);
    const [region] =
      unit?.regionsWhere((scope) => scope.bindings.some((binding) => binding[4] === own), [`,${own}]`]) ?? [];
    return region && [...region.names.values()].flat().find((name) => name.symbol === symbol);
  }

  private edge(unit: Unit, index: number): Edge | undefined {
    const site = unit.body.sites.at(index);
    const target = unit.resolver.calls.target(unit, index);
    const callee = target && definitionOf(this.index, target);
    const call = callee && this.call(unit, site);
    if (!callee || !call) return undefined;
    const converts = unit.rules.conversions && /^(?:class|type|interface)$/.test(callee.symbol.kind);
    if (converts || site[5] === Via.Reference) return { ...call, callee, kind: "reference" };
    return { ...call, callee, kind: unit.resolver.calls.callee(unit, index).held ? "implementation" : "call" };
  }

  private definitionsOf(names: ReadonlySet<Name>): Set<Definition> {
    const found =
      this.defined.get(names) ?? new Set([...names].flatMap((name) => definitionOf(this.index, name) ?? []));
    this.defined.set(names, found);
    return found;
  }

  private unresolvedCall(unit: Unit, index: number): UnresolvedCall | undefined {
    const site = unit.body.sites.at(index);
    const call = site[5] === Via.Reference ? undefined : this.call(unit, site);
    return call && { ...call, external: !!unit.resolver.calls.callee(unit, index).external };
  }

  private call({ facts: { path } }: Unit, site: Site): Call | undefined {
    const name = writtenName(site);
    return name === undefined ? undefined : { path, line: site[1], name, caller: this.symbols(path)[site[4]] };
  }
}

/** What else a call may reach: an override at run time, or a namesake of another build. */
const dispatched = (edge: Edge, callee: Definition): Edge => ({
  ...edge,
  callee,
  kind: "implementation",
  through: edge.callee,
});

const writtenName = ([callee]: Site) =>
  Array.isArray(callee) && callee[0] === Op.Super ? SUPER_CALL : lastName(callee);

function definitionOf(index: FileIndex, item: Name | Region): Definition | undefined {
  const [unit, symbol] = "binding" in item ? [item.region.unit, item.binding[4]] : [item.unit, item.scope.symbol];
  return symbol === undefined ? undefined : index.definitionsIn(unit.facts.path)[symbol];
}

const byPlace = (a: Definition, b: Definition) =>
  a.path === b.path ? a.symbol.lines[0] - b.symbol.lines[0] : a.path < b.path ? -1 : 1;
