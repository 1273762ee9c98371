import type { Node } from "oxc-parser";
import { path } from "../expressions.ts";
import type { Text } from "../facts.ts";

const LONGEST_TEXT = 300;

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

/** A string that is made of literals and named constants, joined by `+` or in a template. */
export function textOf(node: Node | null | undefined): Text | undefined {
  if (!node || node.end - node.start > LONGEST_TEXT) return undefined;
  const inner = unwrap(node);
  const literal = stringOf(inner);
  if (literal !== undefined) return [literal];
  if (inner.type === "TemplateLiteral") {
    return inner.quasis
      .flatMap(({ value, tail }, at) => [value.raw, ...(tail ? [] : (textOf(inner.expressions[at]) ?? ["*"]))])
      .filter(Boolean);
  }
  if (inner.type === "BinaryExpression" && inner.operator === "+") {
    const [left, right] = [textOf(inner.left), textOf(inner.right)];
    return left && right && [...left, ...right];
  }
  const [root, ...rest] = dottedNames(inner);
  return root === undefined ? undefined : [[path(root, rest), [root, ...rest].join(".")]];
}

/** The text of a value that may be part of a route. It is quick to say no. */
export const routeText = (node: Node | null): Text | undefined =>
  node && /Literal$|^Binary|^TSAs/.test(node.type) ? textOf(node) : undefined;

export function optionOf(node: Node | undefined, name: string): Node | undefined {
  for (const property of node?.type === "ObjectExpression" ? node.properties : []) {
    if (property.type === "Property" && keyName(property.key, property.computed) === name) return property.value;
  }
  return undefined;
}
