import { builtin, imported, instance, path, union } from "../expressions.ts";
import { type Expr, Op } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { JavaWalker } from "./declarations.ts";

/** A dotted name, whose package is what comes before its first capital. */
export function qualified(dotted: string): Expr {
  const names = dotted.replace(/<.*>|@\w+|\s/gs, "").split(".");
  const capital = names.findIndex((name) => /^[$\p{Lu}]/u.test(name));
  const first = capital === -1 ? names.length - 1 : capital;
  if (first === 0) return path(names[0] ?? null, names.slice(1));
  return path(imported(names.slice(0, first).join(".")), names.slice(first));
}

export const withDimensions = (type: Expr, dimensions = ""): Expr =>
  [...dimensions].reduce((inner, character) => (character === "[" ? builtin("array", inner) : inner), type);

export function typeOf(walker: JavaWalker, node: SyntaxNode | undefined): Expr {
  const of = (inner: SyntaxNode | undefined) => typeOf(walker, inner);
  switch (node?.type) {
    case "type_identifier":
      return node.text === "var" ? null : instance(node.text);
    case "scoped_type_identifier":
      return instance(qualified(node.text));
    case "generic_type": {
      const base = of(node.children[0]);
      return Array.isArray(base) && base[0] === Op.Instance
        ? instance(base[1], node.children[1]?.children.map(of))
        : null;
    }
    case "array_type":
      return withDimensions(of(node.field("element")), node.field("dimensions")?.text);
    case "integral_type":
    case "floating_point_type":
    case "boolean_type":
      return builtin(node.text);
    case "wildcard":
    case "annotated_type":
    case "superclass":
      return of(node.children.at(-1));
    case "catch_type":
      return union(node.children.map(of));
    case "type_bound":
      return [Op.All, ...node.children.map(of)];
    default:
      return null;
  }
}
