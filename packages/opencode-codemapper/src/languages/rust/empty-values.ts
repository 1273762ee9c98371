import { builtin } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { RustWalker } from "./items.ts";

// After `let mut all = Vec::new();` or `let found;`, the type is that of the first thing put in.

const EMPTY =
  /^(?:None|vec!\[\]|(?:\w+::)*(?:Vec|VecDeque|\w*(?:Hash|BTree|Index)(?:Set|Map)|BinaryHeap)::(?:new|default|with_capacity)\(.*\))$/;

/** Call this once the `let` has bound its name. */
export function noteEmpty({ out, state }: RustWalker, node: SyntaxNode): void {
  const binding = out.scope.bindings.at(-1);
  if (!binding || node.field("pattern")?.type !== "identifier") return;
  const value = node.field("value");
  const isEmpty = !node.field("type") && (!value || (value.end - value.start < 100 && EMPTY.test(value.text)));
  if (isEmpty) state.unfilled.set(binding[0], binding);
  else state.unfilled.delete(binding[0]);
}

/** `action` is a method's name, or "=". */
export function fill({ out, state }: RustWalker, variable: Expr, action: string, args: Expr[]): void {
  const binding = typeof variable === "string" && state.unfilled.get(variable);
  const [first = null, second] = args;
  if (!binding || !/^(?:=|push\w*|insert)$/.test(action) || (second ?? first) === null) return;
  const collection = second === undefined ? builtin("Vec", first) : builtin("HashMap", first, second);
  binding[1] = out.here(action === "=" ? first : collection);
  state.unfilled.delete(binding[0]);
}
