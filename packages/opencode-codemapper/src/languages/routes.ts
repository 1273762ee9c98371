import type { Builder, Span } from "./builder.ts";
import type { EndpointFact, Expr, Mount, RouteFacts, SymbolFact, Text } from "./facts.ts";

export const HTTP_METHODS = new Set(["get", "post", "put", "patch", "delete", "head", "options"]);

export const ANY_METHOD = "ANY";

const PATH_LIKE = /^(?=.*\/)\S{1,100}$/;

/** Joins a router's prefix and a route into one path that starts with a slash. */
function joinRoute(prefix: string, route: string): string {
  return (route && route !== "/" ? `/${prefix}/${route}` : `/${prefix}`).replace(/\/{2,}/g, "/");
}

/** Gives an endpoint its route, from the parts of its path. */
export function setRoute(symbol: SymbolFact, parts: string[]): void {
  symbol.route = parts.reduce(joinRoute, "");
  symbol.name = `${symbol.method} ${symbol.route}`;
}

/** A constant whose value is not known shows as its name in braces. */
export const spell = (text: Text, constant: (value: Expr) => string | undefined = () => undefined): string =>
  text.map((piece) => (typeof piece === "string" ? piece : (constant(piece[0]) ?? `{${piece[1]}}`))).join("");

/** Collects a file's endpoints, and how its routers hang together. resolve/routes.ts works out the whole paths. */
export class Routes {
  readonly facts: RouteFacts = { endpoints: [], mounts: [] };
  /** The strings that may be parts of routes, by the clock of their bindings. */
  readonly constants: Record<number, Text> = {};
  private readonly all: (EndpointFact | Mount)[] = [];

  constructor(private readonly out: Builder) {}

  /** Notes the text of the binding that was just made. */
  constant(text: Text | undefined): void {
    if (text?.some((piece) => typeof piece === "string" && PATH_LIKE.test(piece)))
      this.constants[this.out.clock] = text;
  }

  /** `method` is in any letter case. Without a router, the endpoint belongs to the function or file that it is in. */
  endpoint(router: Expr, method: string, path: Text[], span: Span): number {
    const { out } = this;
    const index = out.symbol("", "endpoint", span);
    const symbol = Object.assign(out.symbols[index] as SymbolFact, { method: method.toUpperCase() });
    setRoute(
      symbol,
      path.map((text) => spell(text)),
    );
    symbol.written = symbol.name;
    this.add(this.facts.endpoints, { symbol: index, router: out.here(router), scope: out.current, path });
    return index;
  }

  /** Puts `child`, which is a router, a function that fills one or a module, below a router. */
  mount(child: Expr, router: Expr, path: Text[], role?: Mount["role"]): void {
    const { out } = this;
    if (child === null) return;
    const mount: Mount = { child: out.here(child), router: out.here(router), scope: out.current, path };
    this.add(this.facts.mounts, role ? { ...mount, role } : mount);
  }

  /** Marks a moment, for `adopt`. */
  get mark(): number {
    return this.all.length;
  }

  /** Gives a router to what has been declared since `mark` on one with no name. */
  adopt(mark: number, router: Expr, change = (path: Text[]) => path): void {
    for (let index = mark; index < this.all.length; index++) {
      const entry = this.all[index] as EndpointFact | Mount;
      if (entry.router === null) Object.assign(entry, { router: this.out.here(router), path: change(entry.path) });
    }
  }

  /** Like `adopt`, below a prefix. */
  nest(mark: number, router: Expr, prefix: Text[]): void {
    this.adopt(mark, router, (path) => [...prefix, ...path]);
  }

  private add<Entry extends EndpointFact | Mount>(list: Entry[], entry: Entry): void {
    list.push(entry);
    this.all.push(entry);
  }
}
