import type { Builder } from "../builder.ts";
import { builtin, imported, instance, member, path, THIS, union } from "../expressions.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";

const PLAIN = /^(null|void|never|mixed|bool|true|false|int|float|string|array|iterable|object|callable)$/i;

/** `\A\B\C` counts from the global namespace, and `B\C` from whatever `B` means here. */
export function nameOf(text: string): Expr {
  const [first = "", ...rest] = text.split("\\");
  if (first === "namespace") return nameOf(rest.join("\\"));
  return first ? path(first, rest) : member(imported(rest.slice(0, -1).join(".")), rest.at(-1) ?? "");
}

/** A type as code or a doc comment writes it: `?Foo`, `Foo|null`, `Foo[]`, `list<Foo>`. */
export function typeOf(text: string | undefined): Expr {
  if (!text) return null;
  const [, items, listed] = /^(?:([\w\\]+)\[\]|(?:array|list|iterable)<(?:\w+, ?)?([\w\\]+)>)/.exec(text) ?? [];
  if (items ?? listed) return builtin("array", typeOf(items ?? listed));
  const names = text
    .replace(/<.*/, "")
    .split(/[\s?|&()]+/)
    .filter((name) => /^[\w\\]+$/.test(name) && !PLAIN.test(name));
  return union(names.map((name) => (/^(self|static)$/i.test(name) ? THIS : instance(nameOf(name)))));
}

/** The type that the doc comment before a declaration gives after `@var`, `@return`, or `@param` for one variable. */
export function documented({ text }: Builder, node: SyntaxNode, tag: string, variable = ""): Expr {
  const before = text.slice(Math.max(0, node.start - 4000), node.start).trimEnd();
  if (!before.endsWith("*/")) return null;
  const tags = before.slice(before.lastIndexOf("/*")).matchAll(/@(\w+)[ \t]+((?:, |\S)+)(?:[ \t]+(\$\w+))?/g);
  const found = [...tags].find(([, name, , about]) => name === tag && (!variable || about === variable));
  return typeOf(found?.[2]?.replace("$this", "static"));
}
