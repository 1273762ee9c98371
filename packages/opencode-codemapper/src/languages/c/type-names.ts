import { builtin, imported, instance, path } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";

const isTemplate = (node: SyntaxNode): boolean => node.type.startsWith("template_");

/** `a`, `B`, `f` for `a::B<T>::f<U>`. A name that starts with `::` has an empty first step. */
export function stepsOf(node: SyntaxNode | undefined): string[] {
  if (!node) return [""];
  if (node.type === "qualified_identifier") return [...stepsOf(node.field("scope")), ...stepsOf(node.field("name"))];
  if (node.type === "nested_namespace_specifier" || node.type === "dependent_name")
    return node.children.flatMap(stepsOf);
  if (node.type === "operator_cast") return [`operator ${node.field("type")?.text}`];
  return isTemplate(node) ? stepsOf(node.field("name")) : [node.text];
}

export function nameOf([first = "", ...rest]: string[]): Expr {
  return path(first === "" || first === "std" ? imported(first) : first, rest);
}

export function typeArguments(node: SyntaxNode | undefined): Expr[] {
  if (node?.type === "qualified_identifier") return typeArguments(node.field("name"));
  return node && isTemplate(node) ? (node.field("arguments")?.children.map(typeOf) ?? []) : [];
}

/** Pointers and references count as what they point at. */
export function typeOf(node: SyntaxNode | undefined): Expr {
  switch (node?.type) {
    case "type_identifier":
    case "template_type":
    case "qualified_identifier":
      return instance(nameOf(stepsOf(node)), typeArguments(node));
    case "type_descriptor":
      return typeOf(node.field("type"));
    case "struct_specifier":
    case "union_specifier":
    case "class_specifier":
    case "enum_specifier":
      return typeOf(node.field("name"));
    case "dependent_type":
      return typeOf(node.children[0]);
    case "primitive_type":
      return node.text === "void" ? null : builtin(/^(bool|char|float|double)$/.test(node.text) ? node.text : "int");
    case "sized_type_specifier":
      return builtin("int");
    default:
      return null;
  }
}

export interface Declarator {
  name?: SyntaxNode;
  /** Set if a function is declared, as opposed to a pointer to one. */
  signature?: SyntaxNode;
  value?: SyntaxNode;
  type: Expr;
}

/** Reads a declarator from the outside in: `*items[3] = …` declares `items`, an array of `type`. */
export function unwrap(node: SyntaxNode | undefined, type: Expr): Declarator {
  if (!node?.type.endsWith("_declarator") || node.type === "structured_binding_declarator") {
    const cast = node?.type === "qualified_identifier" ? node.field("name") : node;
    return { name: node, type, signature: cast?.type === "operator_cast" ? cast.field("declarator") : undefined };
  }
  const inner =
    node.field("declarator") ??
    (node.type.startsWith("abstract")
      ? undefined
      : node.children.find((child) => /declarator|identifier|operator/.test(child.type)));
  if (node.type === "function_declarator") {
    if (inner?.child("pointer_declarator")) return unwrap(inner, null);
    return { ...unwrap(inner, type), signature: node };
  }
  const isText = node.type === "pointer_declarator" && `${type}` === `${builtin("char")}`;
  const found = unwrap(
    inner,
    node.type === "array_declarator" ? builtin("array", type) : isText ? builtin("string") : type,
  );
  return node.type === "init_declarator" ? { ...found, value: node.field("value") } : found;
}
