import { ANY_METHOD, HTTP_METHODS, joinRoute } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { stringValue } from "../tree-sitter/walker.ts";
import type { GoWalker } from "./declarations.ts";

/** The prefix of a router, which may be written as `router.Group("/v1")`. */
function prefixOf(walker: GoWalker, router: SyntaxNode | undefined): string {
  if (router?.type !== "call_expression") return walker.state.routers.prefixOf(router?.text ?? "");
  const [parent, name] = router.field("function")?.children ?? [];
  const own = name?.text === "Group" ? stringValue(router.field("arguments")?.children[0]) : undefined;
  return joinRoute(prefixOf(walker, parent), own ?? "");
}

export function noteGroup(walker: GoWalker, name: SyntaxNode | undefined, value: SyntaxNode | undefined): void {
  const isGroup = value?.type === "call_expression" && value.field("function")?.children[1]?.text === "Group";
  if (name && isGroup) walker.state.routers.declare(name.text, prefixOf(walker, value));
}

/** net/http and Gin. Gives the endpoint that a call declares. */
export function routeCall(walker: GoWalker, node: SyntaxNode, callee: SyntaxNode | undefined, args: SyntaxNode[]) {
  const first = callee?.type === "selector_expression" && args.length > 1 ? stringValue(args[0]) : undefined;
  if (first === undefined) return undefined;
  const [router, property] = callee?.children ?? [];
  const name = property?.text ?? "";
  const declare = (verb: string, route: string) =>
    walker.out.endpoint(verb, joinRoute(prefixOf(walker, router), route), node);
  if (name === "Any" || (name === name.toUpperCase() && HTTP_METHODS.has(name.toLowerCase()))) {
    return declare(name === "Any" ? ANY_METHOD : name, first);
  }
  if (name !== "Handle" && name !== "HandleFunc") return undefined;
  const second = stringValue(args[1]);
  if (second !== undefined) return declare(first, second);
  const [, verb = ANY_METHOD, route] = /^(?:([A-Z]+)\s+)?[^/\s]*(\/.*)$/.exec(first) ?? [];
  return route === undefined ? undefined : declare(verb, route);
}
