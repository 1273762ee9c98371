import { element, invoke, lastName, member, slot, union } from "../expressions.ts";
import { type Expr, Flag } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { RustWalker } from "./items.ts";
import { pathOf } from "./paths.ts";

const LOCAL = Flag.Ordered | Flag.Value;

/** Binds each name in a pattern to its part of a value. An enum has its variants' fields as `Variant.field`. */
export function bindPattern(walker: RustWalker, node: SyntaxNode | undefined, matched: Expr): void {
  const { out } = walker;
  if (node?.type === "identifier") {
    if (!/^[A-Z]/.test(node.text)) out.bind(node.text, matched, LOCAL);
    return;
  }
  // The names of a pattern must not hide those in the value from each other.
  const value = out.here(matched);
  const parts = node?.children ?? [];
  switch (node?.type) {
    case "tuple_pattern":
      for (const [index, position] of positions(walker, node.start, parts).entries())
        bindPattern(walker, parts[index], slot(value, position));
      return;
    case "slice_pattern":
      for (const part of parts) bindPattern(walker, part, element(value));
      return;
    case "tuple_struct_pattern":
    case "struct_pattern": {
      const [type, ...fields] = parts;
      const path = pathOf(walker, type);
      const variant = lastName(path);
      const holder = /^(?:Some|Ok|Err)$/.test(variant ?? "") ? value : union([value, invoke(path)]);
      const places = positions(walker, type?.end ?? node.start, fields);
      for (const [index, field] of fields.entries()) {
        const name = field.type === "field_pattern" ? field.field("name")?.text : undefined;
        const key = name ?? `${places[index]}`;
        const part = member(holder, variant === undefined ? key : `${variant}.${key}`);
        if (name !== undefined && !field.field("pattern")) out.bind(name, part, LOCAL);
        else bindPattern(walker, name === undefined ? field : field.field("pattern"), part);
      }
      return;
    }
    case "or_pattern":
      bindPattern(walker, parts[0], value);
      return;
    case "ref_pattern":
    case "mut_pattern":
    case "reference_pattern":
    case "captured_pattern":
      for (const part of parts) bindPattern(walker, part, value);
  }
}

/** The position of each part. `_` takes one too, but is no named node. */
function positions({ out }: RustWalker, from: number, parts: SyntaxNode[]): number[] {
  let position = 0;
  return parts.map((part, index) => {
    position += out.text.slice(parts[index - 1]?.end ?? from, part.start).split(",").length - 1;
    return position;
  });
}
