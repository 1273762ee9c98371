import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";

const ITEM_MACRO = /^[ \t]*[\w:]+! ?\{\s*$/m;
const STARTS_WITH_ITEM =
  /^\{(?:\s|\/\/.*\n)*(?:#\[|(?:pub|fn|mod|use|impl|struct|enum|trait|type|static|const|async|unsafe)\b|if #\[)/;
/** Their bodies only look like items. */
const OWN_SYNTAX = /(?:bitflags|quote\w*|proptest|macro_rules)!/;

/**
 * Macros such as `cfg_if!`, `lazy_static!` and `pin_project!` wrap ordinary items, which the grammar reads as bare
 * tokens. This gives the text with those wrappers blanked, if it has any.
 */
export function unwrapItemMacros(root: SyntaxNode, text: string): string | undefined {
  if (!ITEM_MACRO.test(text)) return undefined;
  const blanks: [start: number, end: number][] = [];
  const search = (list: SyntaxNode | undefined) => {
    for (const node of list?.children ?? []) {
      if (node.type === "mod_item" || node.type === "impl_item") search(node.field("body"));
      else if (node.type === "macro_invocation") blanks.push(...wrapperOf(node));
    }
  };
  search(root);
  let done = 0;
  const pieces = blanks.map(([start, end]) => {
    const piece = text.slice(done, start) + text.slice(start, end).replace(/[^\n]/g, " ");
    done = end;
    return piece;
  });
  return pieces.length ? pieces.join("") + text.slice(done) : undefined;
}

function wrapperOf(macro: SyntaxNode): [number, number][] {
  const body = macro.child("token_tree");
  if (!body || !STARTS_WITH_ITEM.test(body.text.slice(0, 4000)) || OWN_SYNTAX.test(macro.textBefore(body))) return [];
  const { text, start } = body;
  const inside: [number, number][] = [];
  if (macro.textBefore(body).includes("cfg_if")) {
    // Of `if #[cfg(a)] { … } else { … }`, the attributes and the items stay.
    let from = start + 1;
    for (const part of body.children.filter(({ type }) => type === "token_tree")) {
      const isBranch = part.text.startsWith("{");
      inside.push(isBranch ? [from, part.start + 1] : [from, part.start - 1]);
      from = isBranch ? part.end - 1 : part.end;
    }
    inside.push([from, body.end - 1]);
  } else {
    for (const { index } of text.matchAll(/(?<=\bstatic\s)ref\b/g)) inside.push([start + index, start + index + 3]);
  }
  return [[macro.start, start + 1], ...inside, [body.end - 1, body.end]];
}
