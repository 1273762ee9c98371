import { element, instance, scopeValue } from "../expressions.ts";
import { type Expr, Flag, Op, Via } from "../facts.ts";
import { inNested } from "../namespaces.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { Handlers } from "../tree-sitter/walker.ts";
import { type CWalker, declareFunction, isPrivate, type State } from "./functions.ts";
import { nameOf, stepsOf, typeOf, unwrap } from "./type-names.ts";

export const declarations: Handlers<State> = {
  "struct_specifier union_specifier class_specifier enum_specifier": (node, walker) => declaredType(node, walker),
  function_definition(node, walker) {
    const declarator = unwrap(node.field("declarator"), declaredType(node.field("type"), walker));
    // A macro before a block looks like a definition: `FOR_EACH(x) { … }` is none, and `PHP_FUNCTION(x) { … }` is one.
    const byMacro = node.field("declarator")?.type === "parenthesized_declarator";
    // Functions do not nest, so the grammar has lost its place.
    if (isLocal(walker) && declarator.signature && node.field("type")) walker.out.syntaxErrors = true;
    if ((declarator.signature || byMacro) && declarator.name?.text && !isLocal(walker))
      declareFunction(node, declarator, walker);
    else walker.children(node.field("body"));
  },
  "declaration field_declaration"(node, walker) {
    const base = declaredType(node.field("type"), walker);
    for (const written of node.fields("declarator")) {
      const declarator = unwrap(written, base);
      const { name, signature, type, value = node.field("value") ?? node.field("default_value") } = declarator;
      // In a function, `Lock guard(mutex);` makes a variable.
      if (!name?.text) walker.visit(value);
      else if (signature && !isLocal(walker)) declareFunction(node, declarator, walker);
      else declareVariable(node, name, type, signature?.field("parameters") ?? value, walker);
    }
  },
  "type_definition alias_declaration"(node, walker) {
    const { out, state } = walker;
    const names = [...node.fields("declarator"), ...node.fields("name")];
    const written = node.field("type");
    const base = declaredType(written, walker, unwrap(names[0], null).name?.text);
    for (const { name, type, signature } of names.map((each) => unwrap(each, base))) {
      // `typedef struct node node;` adds no name.
      if (!name?.text || `${base}` === `${instance(name.text)}`) continue;
      const owner = out.scope.kind === "class" ? state.owner : undefined;
      const symbol = out.symbol(name.text, "type", node, {
        owner,
        signature: node.textBefore(written?.field("body")).replace(/;$/, ""),
      });
      const index = out.open("alias", symbol, (scope) => {
        for (const generic of state.generics) out.generic(generic, null);
        scope.returns = signature ? null : type;
      });
      out.bind(name.text, scopeValue(index), 0, symbol);
    }
  },
  template_declaration(node, walker) {
    const generics =
      node.field("parameters")?.children.map((parameter) => parameter.child("type_identifier")?.text ?? "") ?? [];
    walker.using({ generics }, () => walker.visit(node.children.at(-1)));
  },
  namespace_definition(node, walker) {
    const name = node.field("name");
    const walk = () => void walker.children(node.field("body"));
    if (!name) walker.using({ hidden: true }, walk);
    else inNested(walker.out, node.has("inline") ? [] : stepsOf(name), walk);
  },
  namespace_alias_definition: ({ children: [name, target] }, { out }) =>
    out.bind(name?.text ?? "", nameOf(stepsOf(target)), Flag.Alias),
  using_declaration(node, { out }) {
    const steps = stepsOf(node.children[0]);
    if (node.has("namespace")) out.add("opens", nameOf(steps));
    else if (out.scope.kind !== "class") out.bind(steps.at(-1) ?? "", nameOf(steps), Flag.Alias);
  },
  friend_declaration: (node, walker) => void walker.visit(node.child("function_definition")),
  "preproc_def preproc_function_def": defineMacro,
};

const isLocal = ({ out }: CWalker): boolean => out.inFunction && out.scope.kind !== "class";

/** The type that a specifier names. If it has a body, that is declared too, under `fallback` if it has no name. */
function declaredType(node: SyntaxNode | undefined, walker: CWalker, fallback?: string): Expr {
  const body = node?.field("body");
  if (!node || !body) return typeOf(node);
  const { out, state } = walker;
  const name = node.field("name") ? stepsOf(node.field("name")).at(-1) : fallback;
  const isEnum = node.type === "enum_specifier";
  const owner = out.scope.kind === "class" ? state.owner : undefined;
  const symbol = name
    ? out.symbol(name, isEnum ? "enum" : "class", node, {
        owner,
        signature: node.textBefore(body),
        exported: !state.hidden,
      })
    : undefined;
  const index = out.open("class", symbol, () => {
    for (const generic of state.generics) out.generic(generic, null);
    for (const base of node.child("base_class_clause")?.children ?? []) out.add("bases", typeOf(base));
    if (!isEnum) walker.using({ owner: name, generics: [] }, () => walker.children(body));
  });
  if (!name) return instance(scopeValue(index));
  out.bind(name, scopeValue(index), 0, symbol);
  return instance(name);
}

function declareVariable(
  node: SyntaxNode,
  name: SyntaxNode,
  type: Expr,
  written: SyntaxNode | undefined,
  walker: CWalker,
): void {
  const { out } = walker;
  const isGlobal = out.scope.kind === "module" && name.type === "identifier";
  const hidden = isPrivate(walker, node);
  const signature = node.textBefore(written).replace(/[;=]\s*$/, "");
  const symbol = isGlobal ? out.symbol(name.text, "static", node, { signature, exported: !hidden }) : undefined;
  const value = out.within(symbol, () => {
    if (!written?.type.endsWith("_list")) return walker.passed(written);
    const args = written.children.map((item) =>
      written.type === "parameter_list" ? (item.field("type")?.text ?? null) : walker.passed(item),
    );
    // Braces after `=` fill a C struct, which calls nothing.
    const constructs = !node.textBefore(written).trimEnd().endsWith("=");
    if (constructs && Array.isArray(type) && type[0] === Op.Instance) out.call(type[1], node.start, args, Via.New);
    return null;
  });
  declareNames(name, type ?? value, walker, hidden ? Flag.Private : 0, symbol);
}

/** Of `auto [key, value]`, only the last name gets a type. */
export function declareNames(
  name: SyntaxNode | undefined,
  type: Expr,
  walker: CWalker,
  flags = 0,
  symbol?: number,
): void {
  const { out } = walker;
  const parts = name?.type === "structured_binding_declarator" ? name.children : undefined;
  const ordered = isLocal(walker) ? Flag.Ordered : 0;
  if (!parts) out.bind(name?.text ?? "", type, Flag.Value | flags | ordered, symbol);
  for (const part of parts ?? [])
    out.bind(part.text, part === parts?.at(-1) ? element(type) : null, Flag.Value | ordered);
}

/** The grammar leaves a macro's body as text, in which whatever stands before a parenthesis is taken as used. */
function defineMacro(node: SyntaxNode, { out }: CWalker): void {
  const name = node.field("name")?.text ?? "";
  const body = node.field("value");
  const parameters = node.field("parameters")?.children.map(({ text }) => text);
  if (!body && !parameters) return;
  // `#define queue_free vector_free` is another name for a function.
  const renames = !parameters && /[a-z]/.test(name) && /^[A-Za-z_][\w.]*\s*$/.test(body?.text ?? "");
  const span = { start: node.start, end: node.start + node.text.trimEnd().length };
  const symbol = out.symbol(name, parameters ? "function" : "static", span, {
    signature: node.textBefore(parameters && body),
  });
  const index = out.open("function", symbol, (scope) => {
    scope.arity = [0, -1];
    if (renames && body) out.reference(body.text.trim(), body.start);
    for (const { 1: callee = "", index: at } of body?.text.matchAll(/(?<![\w.>#:])([A-Za-z_]\w*)\s*\(/g) ?? []) {
      if (callee !== name && !parameters?.includes(callee)) out.reference(callee, (body?.start ?? 0) + at);
    }
  });
  const flags = Flag.Value | (/\.c\w*$/i.test(out.path) ? Flag.Private : 0);
  if (parameters || renames) out.bind(name, scopeValue(index), flags, symbol, 0);
}
