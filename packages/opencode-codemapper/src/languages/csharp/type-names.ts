import { builtin, imported, instance, member, tuple } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";

/** `List` for `List<T>`. */
export const bareName = (node: SyntaxNode | undefined): string =>
  (node?.type === "generic_name" ? node.children[0] : node)?.text ?? "";

/** The type arguments at the end of a name. */
export function typeArguments(node: SyntaxNode | undefined): Expr[] {
  if (node?.type === "generic_name") return node.children[1]?.children.map(typeOf) ?? [];
  return node?.field("name") ? typeArguments(node.field("name")) : [];
}

export function nameOf(node: SyntaxNode | undefined): Expr {
  if (node?.type === "qualified_name") return member(nameOf(node.field("qualifier")), bareName(node.field("name")));
  if (node?.type === "alias_qualified_name") return member(imported(""), bareName(node.field("name")));
  return bareName(node) || null;
}

export function typeOf(node: SyntaxNode | undefined): Expr {
  switch (node?.type) {
    case "identifier":
    case "generic_name":
    case "qualified_name":
    case "alias_qualified_name":
      return node.text === "dynamic" ? null : instance(nameOf(node), typeArguments(node));
    case "predefined_type":
      return node.text === "void" ? null : builtin(node.text);
    case "array_type":
      return builtin("array", typeOf(node.field("type")));
    case "tuple_type":
      return tuple(node.children.map((item) => typeOf(item.field("type"))));
    case "nullable_type":
    case "ref_type":
    case "scoped_type":
    case "primary_constructor_base_type":
      return typeOf(node.field("type"));
    default:
      return null;
  }
}
