import { builtin, instance, path, scopeValue, staticOf, THIS, tuple, union } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { PythonWalker } from "./definitions.ts";

const TRANSPARENT = new Set(["Annotated", "ClassVar", "Final", "Required", "NotRequired", "Mapped"]);

/** Annotations are read from their text, because any part of one may be in quotes. */
export function annotation(walker: PythonWalker, node: SyntaxNode | undefined): Expr {
  if (!node) return null;
  const tokens = node.text.replace(/#.*/g, "").match(/[\p{L}\d_.]+|[[\]|,]/gu) ?? [];
  let at = 0;

  const list = (): Expr[] => {
    const items: Expr[] = [];
    while (at < tokens.length && tokens[at] !== "]") {
      if (tokens[at] === ",") at++;
      else items.push(options());
    }
    at++;
    return items;
  };
  const options = (): Expr => {
    const parts = [single()];
    while (tokens[at] === "|" && ++at) parts.push(single());
    return union(parts);
  };
  const single = (): Expr => {
    const token = tokens[at++] ?? "";
    if (token === "[") return tuple(list());
    const args = tokens[at] === "[" && ++at ? list() : [];
    return named(walker, token, args, tokens[at - 2] === "...");
  };
  return options();
}

function named({ out }: PythonWalker, dotted: string, args: Expr[], endsInEllipsis: boolean): Expr {
  const [root = "", ...rest] = dotted.split(".");
  const name = rest.at(-1) ?? root;
  const [first = null, second = null] = args;
  if (!root || name === "None" || name === "Any" || name === "Literal" || name === "object") return null;
  if (name === "Self") return THIS;
  if (name === "Optional" || name === "Union") return union(args);
  if (TRANSPARENT.has(name)) return first;
  if (name === "type" || name === "Type") return staticOf(first);
  if (name === "tuple" || name === "Tuple")
    return endsInEllipsis || !args.length ? builtin("list", first) : tuple(args);
  if (name !== "Callable") return instance(path(root, rest), args);
  return scopeValue(out.open("function", undefined, (scope) => Object.assign(scope, { returns: second })));
}
