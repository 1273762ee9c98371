import { lastName } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS, joinRoute } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { stringValue } from "../tree-sitter/walker.ts";
import type { PythonWalker } from "./definitions.ts";

const keyword = (args: SyntaxNode[], ...names: string[]) =>
  args.find((item) => item.type === "keyword_argument" && names.includes(item.children[0]?.text ?? ""))?.children[1];

const prefixIn = (args: SyntaxNode[]) => stringValue(keyword(args, "prefix", "url_prefix")) ?? "";

const methodsIn = (args: SyntaxNode[]) => keyword(args, "methods")?.children.flatMap((item) => stringValue(item) ?? []);

export function noteRouter({ state }: PythonWalker, name: string, called: string, args: SyntaxNode[]): void {
  if (called === "Blueprint" || called === "APIRouter") state.routers.declare(name, prefixIn(args));
}

/** Flask and FastAPI: `@app.get("/x")` and `@app.route("/x", methods=[…])`. */
export function decoratorEndpoints({ out, state }: PythonWalker, decorators: SyntaxNode[], handler: string): void {
  for (const decorator of decorators) {
    const [callee, list] = decorator.type === "call" ? decorator.children : [];
    const [router, name] = callee?.type === "attribute" ? callee.children.map(({ text }) => text) : [];
    const args = list?.children ?? [];
    const route = stringValue(keyword(args, "path", "rule") ?? args[0]);
    // `@mock.patch("a.b")` is no route.
    if (!router || !name || route === undefined || !/^(?:\/|$)/.test(route)) continue;
    const verbs = HTTP_METHODS.has(name) ? [name] : /^(?:api_)?route$/.test(name) ? (methodsIn(args) ?? ["GET"]) : [];
    for (const verb of verbs) {
      out.within(state.routers.endpoint(router, verb, route, decorator), () => out.reference(handler, decorator.start));
    }
  }
}

/** Django's `path("x/", view)`, Flask's `add_url_rule`, and the calls that mount routers. Gives the endpoint. */
export function routeCall({ out, state }: PythonWalker, callee: Expr, args: SyntaxNode[], node: SyntaxNode) {
  const name = lastName(callee);
  const receiver = () => node.children[0]?.children[0]?.text ?? "";
  if (name === "include_router" || name === "register_blueprint") {
    state.routers.mount(args[0]?.text ?? "", receiver(), prefixIn(args));
    return undefined;
  }
  const isDjango = (name === "path" || name === "re_path" || name === "url") && out.text.includes("urlpatterns");
  const route = isDjango || name === "add_url_rule" || name === "add_api_route" ? stringValue(args[0]) : undefined;
  if (route === undefined || args.length < 2 || args[1]?.text.startsWith("include(")) return undefined;
  if (isDjango) return out.endpoint(ANY_METHOD, joinRoute("", route.replace(/^\^|\$$/g, "")), node);
  return (methodsIn(args) ?? ["GET"]).map((verb) => state.routers.endpoint(receiver(), verb, route, node)).at(-1);
}
