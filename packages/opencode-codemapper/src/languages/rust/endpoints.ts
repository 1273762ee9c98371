import type { Expr } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS, joinRoute } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { stringValue } from "../tree-sitter/walker.ts";
import type { RustWalker } from "./items.ts";

/** axum's `.route("/x", get(list).post(create))` and `.nest("/api", …)`. If the call is one, gives its arguments. */
export function routeCall(walker: RustWalker, callee: SyntaxNode | undefined, args: SyntaxNode[]): Expr[] | undefined {
  const route = callee?.type === "field_expression" && args.length === 2 ? stringValue(args[0]) : undefined;
  if (!route?.startsWith("/")) return undefined;
  const { out, state } = walker;
  const name = callee?.field("field")?.text;
  const full = joinRoute(state.prefix, route);
  if (name === "nest") return [null, walker.using({ prefix: full }, () => walker.visit(args[1]))];
  if (name !== "route") return undefined;
  const links: SyntaxNode[] = [];
  for (let link = args[1]; link?.type === "call_expression"; link = link.children[0]?.field("value"))
    links.unshift(link);
  for (const {
    children: [method, list],
  } of links) {
    const verb = /\w+$/.exec(method?.text ?? "")?.[0] ?? "";
    const isVerb = verb === "any" || HTTP_METHODS.has(verb);
    const endpoint = list && isVerb ? out.endpoint(verb === "any" ? ANY_METHOD : verb, full, list) : undefined;
    out.within(endpoint, () => list?.children.map((handler) => walker.passed(handler)));
  }
  return links.length ? [null, null] : undefined;
}
