import { posix } from "node:path";
import { scopeIn } from "../languages/expressions.ts";
import { type EndpointFact, type Expr, type Mount, Op, type Text } from "../languages/facts.ts";
import { foldersAbove } from "../languages/folders.ts";
import { spell } from "../languages/routes.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import { firstOf, Name, type Region, type Unit } from "./values.ts";

/** What routes can be added to: a variable, a function, a module, or all the files in a folder. */
type Router = Name | Region | string;
type Placed<Entry> = [unit: Unit, entry: Entry];

const DEEPEST = 32;

/** Follows the routers of all files up to their applications. Of several places for one router, the first counts. */
export class RouteTree {
  private readonly parents = new Map<Router, Placed<Mount>>();
  private readonly ownPrefixes = new Map<Router, string[]>();

  constructor(
    private readonly resolver: Resolver,
    private readonly units: Unit[],
  ) {
    for (const unit of units) {
      for (const mount of unit.facts.routes?.mounts ?? []) {
        const isFolder = mount.role === "folder" || mount.role === "tree";
        for (const router of isFolder
          ? this.folderOf(unit, mount)
          : this.routersOf(mount.child, unit.region(mount.scope))) {
          if (mount.role === "own") this.ownPrefixes.set(router, this.spelled(unit, mount));
          else if (!this.parents.has(router)) this.parents.set(router, [unit, mount]);
        }
      }
    }
  }

  /** Each endpoint, with the parts of its whole path. */
  *endpoints(): Iterable<[path: string, symbol: number, parts: string[]]> {
    for (const unit of this.units) {
      for (const endpoint of unit.facts.routes?.endpoints ?? []) {
        yield [unit.facts.path, endpoint.symbol, this.pathOf([unit, endpoint], [])];
      }
    }
  }

  private pathOf([unit, entry]: Placed<EndpointFact | Mount>, below: Mount[]): string[] {
    const region = unit.region(entry.scope);
    const named = this.routersOf(entry.router, region);
    const own = firstOf(named, (router) => this.ownPrefixes.get(router)) ?? [];
    const home = named[0] instanceof Name ? named[0].region : region;
    const around: Router[] = [];
    for (let outer: Region | undefined = home; outer; outer = outer.parent) around.push(outer);
    const folder = posix.dirname(home.unit.facts.path);
    for (const router of [...named, ...around, ...foldersAbove(folder)]) {
      const parent = this.parents.get(router);
      if (!parent || parent[1] === entry || below.includes(parent[1]) || below.length > DEEPEST) continue;
      const { role, path } = parent[1];
      const folders = role === "tree" ? [posix.relative(`/${router}`, `/${folder}`).replace(/(^|\/)_/g, "$1:")] : [];
      const kept = role === "override" && path.length ? [] : own;
      return [...this.pathOf(parent, [...below, parent[1]]), ...folders, ...kept, ...this.spelled(unit, entry)];
    }
    return [...own, ...this.spelled(unit, entry)];
  }

  private folderOf(unit: Unit, { child }: Mount): string[] {
    const relative = Array.isArray(child) && child[0] === Op.In ? child[3] : child;
    return [posix.join(posix.dirname(unit.facts.path), `${relative}`)];
  }

  /** All that an expression may stand for: the variable that it names, and the function whose result that holds. */
  private routersOf(expr: Expr, region: Region, depth = 0): Router[] {
    const { evaluator, modules } = this.resolver;
    if (expr === null || depth > DEEPEST) return [];
    if (typeof expr === "number") {
      const [callee, , scope] = region.unit.body.sites.at(expr);
      const { value, external } = this.resolver.calls.callee(region.unit, expr);
      const made = external ? undefined : this.resolver.calls.signatureOf(value)?.overloads;
      // A library's method, as in `routes().layer(…)`, gives back the router that it is called on.
      const receiver = Array.isArray(callee) && callee[0] === Op.Member ? callee[1] : null;
      return made ?? this.routersOf(receiver, region.unit.region(scope), depth + 1);
    }
    const { names: [name] = [], value } = evaluator.find(expr, region, END_OF_TIME, Want.Value);
    if (value?.kind === "function") return value.overloads;
    if (name && scopeIn(name.binding[1]) === undefined) {
      const held = name.binding[1];
      return [name, ...(typeof held === "number" ? this.routersOf(held, name.region, depth + 1) : [])].filter(
        (router) => !(router instanceof Name) || router === name,
      );
    }
    return (value?.kind === "all" ? value.parts : [value]).flatMap((part): Router[] => {
      if (part?.kind === "function") return part.overloads;
      const module = part?.kind === "module" ? modules.regionOf(part) : undefined;
      return module ? [module] : [];
    });
  }

  private spelled(unit: Unit, { path, scope }: EndpointFact | Mount): string[] {
    return path.map((text) => this.textOf(text, unit.region(scope), 0));
  }

  private textOf(text: Text, region: Region, depth: number): string {
    return spell(text, (constant) => {
      const [name] = this.resolver.evaluator.find(constant, region, END_OF_TIME, Want.Value).names ?? [];
      const held = name?.region.unit.body.constants?.[name.at];
      return name && held && depth < 4 ? this.textOf(held, name.region, depth + 1) : undefined;
    });
  }
}
