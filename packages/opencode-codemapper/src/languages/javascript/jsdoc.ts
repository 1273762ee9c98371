import type { Node } from "oxc-parser";
import type { Builder } from "../builder.ts";
import { allOf, builtin, imported, instance, member, path, scopeValue, THIS, union } from "../expressions.ts";
import { type Expr, Flag } from "../facts.ts";
import { functionIn } from "./syntax.ts";
import type { Walker } from "./walker.ts";

// JavaScript declares its types in comments. Those that name a class or a collection of one are read here.

const LONGEST_COMMENT = 4000;
const TOKEN = /import\(["'][^"']*["']\)|[\w$]+|\[\]|\.\.\.|[^\s?!=]/g;
const TYPED_TAG = /@(param|returns?|type)\s*\{([^@{}]{1,300})\}\s*\[?([\w$.]*)/g;
const TYPE_DEFINITION = /@(typedef|prop|property)\s*\{([^@{}]{1,300})\}\s*\[?([\w$]+)(?![\w$.])|\*\//g;
const NO_CLASS =
  /^(?:null|undefined|void|any|unknown|never|object|Object|boolean|number|function|Function|true|false)$/;

/** The doc comment that ends just before `offset`, or just above its line. */
function commentAt(out: Builder, offset: number): string {
  const { text } = out;
  for (let end of [offset, out.offsetOf(out.line(offset))]) {
    const limit = Math.max(0, end - 200);
    while (end > limit && /[\s(]/.test(text[end - 1] as string)) end--;
    if (!text.endsWith("*/", end)) continue;
    const before = text.slice(Math.max(0, end - LONGEST_COMMENT), end);
    return before.slice(before.lastIndexOf("/*"));
  }
  return "";
}

/** The types in the comment of a declaration, by parameter name, by position as "@0", or else by "@returns" or "@type". */
export function documented(out: Builder, offset: number): Map<string, Expr> | undefined {
  const comment = commentAt(out, offset);
  if (!comment.includes("@")) return undefined;
  const types = new Map<string, Expr>();
  let position = 0;
  for (const [, tag = "", type = "", name = ""] of comment.matchAll(TYPED_TAG)) {
    if (tag === "param" && !name.includes(".")) types.set(`@${position++}`, typeIn(type));
    types.set(tag === "param" ? name : tag === "return" ? "@returns" : `@${tag}`, typeIn(type));
  }
  return types;
}

/** The `@type` of a variable, a field or a cast. A function or an object says more by itself. */
export function documentedType({ out, typed }: Walker, node: Node): Expr | undefined {
  if (typed || functionIn(node) || (node.type === "ObjectExpression" && node.properties.length)) return undefined;
  return documented(out, node.start)?.get("@type") ?? undefined;
}

/** Binds the file's `@typedef`s and `@import`s. */
export function bindDocumentedTypes(out: Builder): void {
  const flags = Flag.Type | Flag.Alias;
  let properties: number | undefined;
  for (const [, tag, type = "", name = ""] of out.text.matchAll(TYPE_DEFINITION)) {
    if (tag !== "typedef") {
      if (properties !== undefined && tag) out.bind(name, typeIn(type), 0, undefined, properties);
      if (!tag) properties = undefined;
      continue;
    }
    properties = /^[oO]bject$/.test(type) ? out.open("object", undefined, () => {}) : undefined;
    const value = properties === undefined ? typeIn(type) : scopeValue(properties);
    if (value !== null) out.bind(name, value, Flag.Type);
  }
  for (const [, names = "", specifier = ""] of out.text.matchAll(
    /@import\s*\{([^@{}]{1,600})\}\s*from\s*["']([^"']*)/g,
  )) {
    for (const [, name = "", alias] of names.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)) {
      out.bind(alias ?? name, member(imported(specifier), name), flags | Flag.Private);
    }
  }
}

function typeIn(written: string): Expr {
  if (/=>|function\s*\(|\bis\b/.test(written)) return null;
  const tokens: string[] = written.replaceAll(".<", "<").match(TOKEN) ?? [];
  const take = (token: string) => tokens[0] === token && !!tokens.shift();
  const list = (separator: string, item: () => Expr): Expr[] => {
    const items = [item()];
    while (take(separator)) items.push(item());
    return items;
  };
  const options = (): Expr => union(list("|", () => allOf(list("&", single))));
  const single = (): Expr => {
    const isRest = take("...");
    let type = take("(") ? options() : named();
    take(")");
    while (take("[]")) type = builtin("Array", type);
    return isRest ? builtin("Array", type) : type;
  };
  const named = (): Expr => {
    const isValue = take("typeof");
    const root = tokens.shift() ?? "";
    const names: string[] = [];
    while (take(".")) names.push(tokens.shift() ?? "");
    const args = take("<") ? list(",", options) : [];
    if (args.length) take(">");
    if (root === "this") return THIS;
    if (root === "string") return builtin("String");
    if (root === "Object" && args.length) return builtin("Record", ...args);
    if (root === "Readonly" || root === "Partial" || root === "NonNullable") return args[0] ?? null;
    if (NO_CLASS.test(root) || !/^[A-Za-z_$]/.test(root)) return null;
    const type = path(root.startsWith("import(") ? imported(root.slice(8, -2)) : root, names);
    return isValue ? type : instance(type, args);
  };
  return options();
}
