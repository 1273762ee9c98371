import { type Expr, type Text, Via } from "../facts.ts";
import { ANY_METHOD } from "../routes.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { textOf } from "../tree-sitter/text.ts";
import type { JavaWalker } from "./declarations.ts";

/** Spring's `@GetMapping("/x")`, `@RequestMapping(path = "/x", method = …)` and their kin. */
function mappingOf(declaration: SyntaxNode) {
  for (const node of declaration.child("modifiers")?.children ?? []) {
    const [, verb] = /(?:^|\.)(Get|Post|Put|Patch|Delete|Request)Mapping$/.exec(node.field("name")?.text ?? "") ?? [];
    if (!verb) continue;
    const args = node.field("arguments")?.children ?? [];
    const values = (...keys: string[]) =>
      args
        .filter((item) => keys.includes(item.field("key")?.text ?? "value"))
        .map((item) => item.field("value") ?? item)
        .flatMap((value) => (value.type === "element_value_array_initializer" ? value.children : [value]));
    const routes = values("value", "path").map((value) => textOf(value) ?? [`{${value.text}}`]);
    const methods = verb === "Request" ? values("method").map(({ text }) => text.replace(/.*\./, "")) : [verb];
    return { node, routes: routes.length ? routes : [[]], methods: methods.length ? methods : [ANY_METHOD] };
  }
  return undefined;
}

export const mappingPrefix = (type: SyntaxNode): Text => mappingOf(type)?.routes[0] ?? [];

export function mappingEndpoints({ out, state }: JavaWalker, method: SyntaxNode, handler: Expr): void {
  const mapping = mappingOf(method);
  if (!mapping) return;
  const count = method.field("parameters")?.children.length ?? 0;
  for (const route of mapping.routes) {
    for (const verb of mapping.methods) {
      const endpoint = out.routes.endpoint(null, verb, [state.prefix ?? [], route], mapping.node);
      out.within(endpoint, () => out.call(handler, mapping.node.start, Array(count).fill(null), Via.Reference));
    }
  }
}
