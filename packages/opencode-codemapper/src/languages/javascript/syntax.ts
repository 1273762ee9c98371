import type { Node } from "oxc-parser";

/** Looks through what only speaks to the type checker. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case "ChainExpression":
    case "TSNonNullExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
      return unwrap(node.expression);
    default:
      return node;
  }
}

export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  return node?.type === "TemplateLiteral" && !node.expressions.length ? node.quasis[0]?.value.raw : undefined;
}

/** The name of a property, unless it is worked out at run time. */
export function keyName(key: Node, computed: boolean): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" && !computed ? key.name : stringOf(key);
}

/** A computed member goes by its key as written, in brackets. */
export const memberName = ({ key, computed }: { key: Node; computed: boolean }, text: string): string =>
  keyName(key, computed) ?? `[${text.slice(key.start, key.end)}]`;

export function functionIn(node: Node | null | undefined) {
  const inner = node && unwrap(node);
  return inner?.type === "ArrowFunctionExpression" || inner?.type === "FunctionExpression" ? inner : undefined;
}

/** `a.b.c` gives its three names; anything else gives none. */
export function dottedNames(node: Node): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "ThisExpression") return ["this"];
  if (node.type === "TSQualifiedName") return [...dottedNames(node.left), node.right.name];
  if (node.type !== "MemberExpression") return [];
  const object = dottedNames(node.object);
  const name = keyName(node.property, node.computed);
  return object.length && name !== undefined ? [...object, name] : [];
}
