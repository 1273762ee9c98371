import type { Expr, Text } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { textOf } from "../tree-sitter/text.ts";
import { stringValue } from "../tree-sitter/walker.ts";
import type { GoWalker } from "./declarations.ts";

export const ROUTER_TYPE = /^\*?gin\.(?:RouterGroup|IRouter|IRoutes)$/;

/** A router, which may be written as `router.Group("/v1").Use(auth)`, as a variable and the path below it. */
function routerIn(node: SyntaxNode | undefined): { router: Expr; path: Text[] } {
  if (node?.type !== "call_expression") {
    const [piece] = textOf(node) ?? [];
    return { router: Array.isArray(piece) ? piece[0] : null, path: [] };
  }
  const [parent, name] = node.field("function")?.children ?? [];
  const { router, path } = routerIn(parent);
  const own = name?.text === "Group" ? textOf(node.field("arguments")?.children[0]) : undefined;
  return { router, path: own ? [...path, own] : path };
}

const isGroup = (node: SyntaxNode | undefined) =>
  node?.type === "call_expression" &&
  /^(?:Group|Use)$/.test(node.children[0]?.children[1]?.text ?? "") &&
  routerIn(node).path.length > 0;

/** Runs `bind`, which declares `name`, and notes whether that is one of Gin's groups. */
export function noteGroup(
  { out, state }: GoWalker,
  name: string,
  value: SyntaxNode | undefined,
  bind: () => void,
): void {
  const { router, path } = routerIn(isGroup(value) ? value : undefined);
  const parent = out.here(router);
  bind();
  if (!path.length) return;
  state.groups.add(name);
  out.routes.mount(name, parent, path);
}

/** A function that is given a group adds its routes to that group. */
export function noteHandover({ out, state }: GoWalker, callee: Expr, args: SyntaxNode[]): void {
  const group = args.find((item) =>
    item.type === "identifier" ? state.groups.size && state.groups.has(item.text) : isGroup(item),
  );
  if (!group) return;
  const { router, path } = routerIn(group);
  out.routes.mount(callee, router, path);
}

const isVerb = (name: string) => name === name.toUpperCase() && HTTP_METHODS.has(name.toLowerCase());

/** net/http and Gin. Gives the endpoint that a call declares. */
export function routeCall({ out }: GoWalker, node: SyntaxNode, callee: SyntaxNode | undefined, args: SyntaxNode[]) {
  const name = callee?.type === "selector_expression" && args.length > 1 ? (callee.children[1]?.text ?? "") : "";
  const isHandle = name === "Handle" || name === "HandleFunc";
  const first = isHandle || name === "Any" || isVerb(name) ? textOf(args[0]) : undefined;
  if (!first) return undefined;
  const { router, path } = routerIn(callee?.children[0]);
  const declare = (verb: string, route: Text) => out.routes.endpoint(router, verb, [...path, route], node);
  if (!isHandle) return declare(name === "Any" ? ANY_METHOD : name, first);
  const method = stringValue(args[0]) ?? /^http\.Method(\w+)$/.exec(args[0]?.text ?? "")?.[1] ?? "";
  const second = args.length > 2 && isVerb(method.toUpperCase()) ? textOf(args[1]) : undefined;
  if (second) return declare(method, second);
  const [wrapper, list] = args[1]?.type === "call_expression" ? args[1].children : [];
  const [prefix, inner] = wrapper?.text === "http.StripPrefix" ? (list?.children ?? []) : [];
  const stripped = textOf(prefix);
  if (stripped && inner) {
    const child = inner.type === "call_expression" ? inner.children[0] : inner;
    out.routes.mount(routerIn(child).router, router, [stripped]);
  }
  const [head, ...rest] = first;
  if (typeof head !== "string")
    return /^[A-Z]|Path|Route|Prefix/.test(head?.[1].replace(/.*\./, "") ?? "")
      ? declare(ANY_METHOD, first)
      : undefined;
  const [, verb, route = ""] = /^(?:([A-Z]+)\s+)?[^/\s]*(\/.*)?$/.exec(head) ?? [];
  return route || (verb && rest.length) ? declare(verb ?? ANY_METHOD, [route, ...rest]) : undefined;
}
