import { awaited, builtin, indexed, instance, member } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { RustWalker } from "./items.ts";
import { callValue, extendPath, pathRoot } from "./paths.ts";

const WORDS = /^(?:identifier|self|super|crate|primitive_type|integer_literal)$/;
const KEYWORD = /^(?:if|in|else|match|move|return|let|mut|ref|for|while)$/;

export function macroInvocation(node: SyntaxNode, walker: RustWalker): Expr {
  const name = node.field("macro")?.text.replace(/.*::/s, "") ?? "";
  walker.out.reference(`${name}!`, node.start);
  const [first = null] = scan(walker, node.child("token_tree"));
  if (name === "vec") return builtin("Vec", first);
  if (name === "format") return builtin("String");
  if (name === "ready") return member(first, "Ready.0");
  // Crates write their own `?` under names like these.
  return /^(?:try|tri$|ok$|some$|t$|unwrap|assert_ok$)/.test(name)
    ? member(first, "@try")
    : name === "dbg" || name === "pin"
      ? first
      : null;
}

/**
 * A macro's arguments are bare tokens. Most are expressions, so this follows the chains of paths, fields and calls
 * among them, and gives the value that each comma-separated argument ends with.
 */
function scan(walker: RustWalker, tree: SyntaxNode | undefined): Expr[] {
  if (!tree) return [];
  const { out } = walker;
  const values: Expr[] = [];
  let value: Expr = null;
  let previous: SyntaxNode | undefined;
  let declares = false;
  /** Inside `::<…>`: how deep, and the first type in it. */
  let depth = 0;
  let typeArgs: Expr[] | undefined;
  for (const token of tree.children) {
    let gap = out.text.slice(previous?.end ?? tree.start + 1, token.start).trim();
    if (depth || gap.startsWith("::<")) {
      if (!depth) typeArgs = [token.type === "identifier" ? instance(token.text) : null];
      depth = Math.max(0, depth + gap.split("<").length - gap.replace("->", "").split(">").length);
      previous = token;
      if (depth) continue;
      gap = gap.slice(gap.lastIndexOf(">") + 1).trim();
    } else typeArgs = undefined;
    for (; /^(?:\?|\.\s*await)/.test(gap); gap = gap.replace(/^(?:\?|\.\s*await)\s*/, "")) {
      value = gap.startsWith("?") ? member(value, "@try") : awaited(value);
    }
    if (gap.includes(",")) values.push(value);
    // The grammar takes these names for keywords, which are no named nodes.
    const [, separator, word] = /(::|\.|\b)(default|union)$/.exec(gap) ?? [];
    if (word) {
      value = separator === "::" ? extendPath(walker, value, word) : separator ? member(value, word) : word;
      gap = "";
    }
    if (token.type === "token_tree") {
      const inner = scan(walker, token);
      const bracket = out.text[token.start];
      const follows: boolean = !gap && !!previous && value !== null && !declares;
      if (follows && bracket === "(") value = callValue(walker, value, token.start - 1, inner, typeArgs);
      else value = follows && bracket === "[" ? indexed(value) : gap === "!" ? null : grouped(token, inner);
    } else if (token.type.endsWith("string_literal")) value = builtin("str");
    else if (!WORDS.test(token.type) || KEYWORD.test(token.text)) value = null;
    else if (gap === "::")
      value = value === "self" ? member(pathRoot(walker, "self"), token.text) : extendPath(walker, value, token.text);
    else if (/(?:^|[^.])\.$/.test(gap)) value = member(gap === "." ? value : null, token.text);
    else
      value = gap.endsWith("::")
        ? member(null, token.text)
        : token.type === "self"
          ? "self"
          : pathRoot(walker, token.text);
    declares = /\b(?:fn|struct)$/.test(gap);
    previous = token;
  }
  return previous ? [...values, value] : [];
}

/** The value of brackets that belong to no call. */
function grouped({ text }: SyntaxNode, [first = null]: Expr[]): Expr {
  const [, inclusive] = /^\([^(),]*?\.\.(=?)[^,]*$/.exec(text.slice(0, 200)) ?? [];
  if (inclusive !== undefined) return builtin(inclusive ? "RangeInclusive" : "Range", first);
  return text.startsWith("[") ? builtin("array", first) : first;
}
