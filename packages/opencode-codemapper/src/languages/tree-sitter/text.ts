import { path } from "../expressions.ts";
import type { Text } from "../facts.ts";
import type { SyntaxNode } from "./syntax-node.ts";
import { stringValue } from "./walker.ts";

const DOTTED_NAME = /^[A-Za-z_]\w*(?:(?:\.|::)\w+)*$/;
const LONGEST = 300;

function constant(written: string): Text | undefined {
  const [root = "", ...rest] = written.split(/\.|::/);
  return DOTTED_NAME.test(written) ? [[path(root, rest), written]] : undefined;
}

/** A string that is made of literals and named constants, joined by `+` or in one of Python's f-strings. */
export function textOf(node: SyntaxNode | undefined): Text | undefined {
  if (!node || node.end - node.start > LONGEST) return undefined;
  const literal = stringValue(node);
  if (literal !== undefined && !node.child("interpolation")) return [literal];
  if (literal !== undefined) {
    return literal
      .split(/(?<!\{)\{([\w.]+)\}/)
      .flatMap((part, at) => (at % 2 && constant(part)) || [part.replace(/([{}])\1/g, "$1")])
      .filter(Boolean);
  }
  if (!node.type.startsWith("binary_")) return constant(node.text);
  const [left, right] = node.children.map(textOf);
  return left && right && node.has("+") ? [...left, ...right] : undefined;
}

/** The text of a value that may be part of a route. It is quick to say no. */
export const routeText = (node: SyntaxNode | undefined): Text | undefined =>
  node && /string|^binary_/.test(node.type) && node.end - node.start < LONGEST && node.text.includes("/")
    ? textOf(node)
    : undefined;
