import { imported, lastName } from "../expressions.ts";
import { type Expr, Op, type Text } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { textOf } from "../tree-sitter/text.ts";
import { stringValue } from "../tree-sitter/walker.ts";
import type { PythonWalker } from "./definitions.ts";

const keyword = (args: SyntaxNode[], ...names: string[]) =>
  args.find((item) => item.type === "keyword_argument" && names.includes(item.children[0]?.text ?? ""))?.children[1];

function prefixIn(args: SyntaxNode[]): Text[] {
  const prefix = textOf(keyword(args, "prefix", "url_prefix"));
  return prefix ? [prefix] : [];
}

const methodsIn = (args: SyntaxNode[]) => keyword(args, "methods")?.children.flatMap((item) => stringValue(item) ?? []);

/** The value of `a.b`, which records no call. */
function named(node: SyntaxNode | undefined): Expr {
  const [piece] = textOf(node) ?? [];
  return Array.isArray(piece) ? piece[0] : null;
}

/** Call this once the variable is bound. */
export function noteRouter({ out }: PythonWalker, name: SyntaxNode, called: string, args: SyntaxNode[]): void {
  if (called === "Blueprint" || called === "APIRouter") out.routes.mount(named(name), null, prefixIn(args), "own");
}

/** Flask and FastAPI: `@app.get("/x")` and `@app.route("/x", methods=[…])`. */
export function decoratorEndpoints({ out }: PythonWalker, decorators: SyntaxNode[], handler: string): void {
  for (const decorator of decorators) {
    const [callee, list] = decorator.type === "call" ? decorator.children : [];
    const [router, attribute] = callee?.type === "attribute" ? callee.children : [];
    const name = attribute?.text ?? "";
    const args = list?.children ?? [];
    const verbs =
      HTTP_METHODS.has(name) || name === "websocket"
        ? [name]
        : /^(?:api_)?route$/.test(name)
          ? (methodsIn(args) ?? ["GET"])
          : [];
    const route = verbs.length ? textOf(keyword(args, "path", "rule") ?? args[0]) : undefined;
    // `@mock.patch("a.b")` is no route.
    if (!route || (typeof route[0] === "string" ? !/^(?:\/|$)/.test(route[0]) : router?.text.endsWith("mock")))
      continue;
    for (const verb of verbs) {
      out.within(out.routes.endpoint(named(router), verb, [route], decorator), () =>
        out.reference(handler, decorator.start),
      );
    }
  }
}

/** If a call declares or mounts routes, walks its arguments with `walk` and gives them. */
export function routeCall(
  walker: PythonWalker,
  node: SyntaxNode,
  callee: Expr,
  args: SyntaxNode[],
  walk: () => Expr[],
): Expr[] | undefined {
  const { out } = walker;
  const name = lastName(callee);
  const router = Array.isArray(callee) && callee[0] === Op.Member ? callee[1] : null;
  switch (name) {
    case "include_router":
    case "register_blueprint": {
      const values = walk();
      out.routes.mount(values[0] ?? null, router, prefixIn(args), name === "include_router" ? undefined : "override");
      return values;
    }
    case "mount": {
      const prefix = stringValue(args[0]);
      if (prefix?.startsWith("/")) out.routes.mount(named(keyword(args, "app") ?? args[1]), router, [[prefix]]);
      return undefined;
    }
    case "add_url_rule":
    case "add_api_route": {
      const route = textOf(args[0]);
      const endpoints =
        route && (methodsIn(args) ?? ["GET"]).map((verb) => out.routes.endpoint(router, verb, [route], node));
      return out.within(endpoints?.at(-1), walk);
    }
    case "path":
    case "re_path":
    case "url":
    case "register":
      return walker.state.isUrlconf && args.length > 1
        ? djangoRoute(walker, node, name === "register" ? router : null, args, walk)
        : undefined;
    default:
      return undefined;
  }
}

/** `path("x/", view)`, `path("x/", include(…))`, and `router.register("x", views)` of Django REST framework. */
function djangoRoute({ out }: PythonWalker, node: SyntaxNode, router: Expr, args: SyntaxNode[], walk: () => Expr[]) {
  const route = stringValue(args[0])?.replace(/^\^|\$$/g, "");
  if (route === undefined) return undefined;
  const [callee, list] = args[1]?.type === "call" ? args[1].children : [];
  if (callee?.text !== "include") return out.within(out.routes.endpoint(router, ANY_METHOD, [[route]], node), walk);
  const { mark } = out.routes;
  const values = walk();
  out.routes.nest(mark, null, [[route]]);
  const [first] = list?.children ?? [];
  const target = first?.type === "tuple" ? first.children[0] : first;
  const module = stringValue(target);
  const isDrfRouter = target?.type === "attribute" && /router\w*\.urls$/i.test(target.text);
  out.routes.mount(module ? imported(module) : named(isDrfRouter ? target.children[0] : target), null, [[route]]);
  return values;
}
