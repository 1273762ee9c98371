import { type Expr, Op } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { textOf } from "../tree-sitter/text.ts";
import type { RustWalker } from "./items.ts";

/**
 * axum's `.route("/x", get(list).post(create))`, `.nest("/api", …)` and `.merge(…)`. If the call is one, walks its
 * arguments and gives them. A route belongs to the variable or the function that its router ends up in.
 */
export function routeCall(walker: RustWalker, callee: Expr, args: SyntaxNode[]): Expr[] | undefined {
  if (!walker.state.hasRouters || !Array.isArray(callee) || callee[0] !== Op.Member) return undefined;
  const { out } = walker;
  const [, receiver, name] = callee;
  const route = args.length === 2 && (name === "route" || name === "nest") ? textOf(args[0]) : undefined;
  if (!route && !(name === "merge" && args.length === 1)) return undefined;
  if (typeof receiver === "string") out.routes.mount(receiver, null, []);
  if (!route || name === "nest") {
    const { mark } = out.routes;
    const child = walker.visit(args.at(-1));
    out.routes.nest(mark, null, route ? [route] : []);
    out.routes.mount(child, null, route ? [route] : []);
    if (typeof receiver === "number") out.routes.mount(receiver, null, []);
    return route ? [null, child] : [child];
  }
  const links: SyntaxNode[] = [];
  for (let link = args[1]; link?.type === "call_expression"; link = link.children[0]?.field("value"))
    links.unshift(link);
  const verbs = links.map(
    ({ children: [method] }) => (method?.field("field") ?? method?.field("name") ?? method)?.text ?? "",
  );
  if (!verbs.some(isVerb)) return undefined;
  for (const [position, verb] of verbs.entries()) {
    const list = links[position]?.children[1];
    const endpoint =
      list && isVerb(verb) ? out.routes.endpoint(null, verb === "any" ? ANY_METHOD : verb, [route], list) : undefined;
    out.within(endpoint, () => list?.children.map((handler) => walker.passed(handler)));
  }
  return [null, null];
}

const isVerb = (name: string) => name === "any" || HTTP_METHODS.has(name);
