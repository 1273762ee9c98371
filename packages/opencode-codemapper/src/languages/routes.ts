import type { Builder, Span } from "./builder.ts";
import type { SymbolFact } from "./facts.ts";

export const HTTP_METHODS = new Set(["get", "post", "put", "patch", "delete", "head", "options"]);

export const ANY_METHOD = "ANY";

/** Joins a router's prefix and a route into one path that starts with a slash. */
export function joinRoute(prefix: string | undefined, route: string): string {
  const joined = route && route !== "/" ? `/${prefix ?? ""}/${route}` : `/${prefix ?? ""}`;
  return joined.replace(/\/{2,}/g, "/");
}

/** Declares endpoints under the prefixes of the routers that they are added to, which are known by variable name. */
export class Routers {
  private readonly known = new Map<string, { prefix: string; endpoints: number[] }>();

  constructor(private readonly out: Builder) {}

  has(router: string): boolean {
    return this.known.has(router);
  }

  prefixOf(router: string): string {
    return this.known.get(router)?.prefix ?? "";
  }

  declare(router: string, prefix = ""): void {
    this.known.set(router, { prefix, endpoints: [] });
  }

  endpoint(router: string, method: string, route: string, span: Span): number {
    const index = this.out.endpoint(method, joinRoute(this.prefixOf(router), route), span);
    this.known.get(router)?.endpoints.push(index);
    return index;
  }

  /** Moves a router under a prefix, with the endpoints that it already has. */
  mount(router: string, parent: string, prefix: string): void {
    const child = this.known.get(router);
    if (!child || router === parent) return;
    const base = joinRoute(this.prefixOf(parent), prefix);
    child.prefix = joinRoute(base, child.prefix);
    for (const index of child.endpoints) {
      const symbol = this.out.symbols[index] as SymbolFact;
      symbol.route = joinRoute(base, symbol.route ?? "");
      symbol.name = `${symbol.method} ${symbol.route}`;
    }
    this.known.get(parent)?.endpoints.push(...child.endpoints.splice(0));
  }
}
