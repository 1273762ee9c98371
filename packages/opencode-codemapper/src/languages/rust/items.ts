import { allOf, builtin, imported, lastName, scopeValue, staticOf, THIS } from "../expressions.ts";
import { type Binding, type Expr, Flag, type SymbolKind } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { routeText } from "../tree-sitter/text.ts";
import { type Handlers, stringValue, type Walker } from "../tree-sitter/walker.ts";
import { extendPath, pathRoot, typeOf } from "./paths.ts";
import { bindPattern } from "./patterns.ts";
import { MACROS } from "./rules.ts";

export interface State {
  /** The inline modules around the walk, outermost first. */
  modules: { name: string; scope: number; parent: number }[];
  /** Those of the item being walked. */
  attributes: SyntaxNode[];
  owner?: string | undefined;
  /** The variables of the function being walked that wait for a value to give them a type. */
  unfilled: Map<string, Binding>;
  /** Whether the file may build axum's routers. */
  hasRouters: boolean;
}

export type RustWalker = Walker<State>;

export const items: Handlers<State> = {
  "source_file declaration_list": (node, walker) => void attributed(node, walker),
  block: (node, walker) => walker.block(() => attributed(node, walker)),
  "attribute_item inner_attribute_item": () => null,
  "function_item function_signature_item": defineFunction,
  "struct_item union_item": (node, walker) =>
    defineType(walker, node, "class", (name) => defineFields(walker, node.field("body"), ["", `${name}.`])),
  enum_item: (node, walker) =>
    defineType(walker, node, "enum", () => {
      for (const variant of node.field("body")?.children ?? []) {
        const name = variant.field("name")?.text;
        if (!name) continue;
        walker.out.bind(name, variant.field("body") ? constructorOf(walker) : THIS);
        defineFields(walker, variant.field("body"), [`${name}.`]);
      }
    }),
  trait_item: (node, walker) =>
    defineType(walker, node, "interface", (owner) => {
      for (const bound of node.field("bounds")?.children ?? []) walker.out.add("bases", typeOf(walker, bound));
      walker.using({ owner }, () => walker.visit(node.field("body")));
    }),
  type_item(node, walker) {
    const { out } = walker;
    const name = node.field("name")?.text ?? "";
    const symbol = out.scope.kind === "class" ? undefined : declare(walker, node, name, "type", undefined);
    const index = out.open("alias", symbol, (scope) => {
      declareGenerics(walker, node);
      scope.returns = typeOf(walker, node.field("type"));
    });
    // An associated type is reached only through `Self::`.
    out.bind(name, scopeValue(index), symbol === undefined ? Flag.Outward : 0, symbol);
  },
  associated_type: (node, walker) =>
    walker.out.bind(node.field("name")?.text ?? "", typeOf(walker, node.field("bounds")), Flag.Outward),
  impl_item(node, walker) {
    const { out } = walker;
    const body = node.field("body");
    out.open("class", undefined, (scope) => {
      declareGenerics(walker, node);
      scope.extends = typeOf(walker, node.field("type"));
      const trait = typeOf(walker, node.field("trait"));
      const associated = (name: string) =>
        typeOf(
          walker,
          body?.children.find((item) => item.type === "type_item" && item.field("name")?.text === name)?.field("type"),
        );
      const name = lastName(trait);
      if (name === "Iterator") scope.bases = [builtin("Iterator", associated("Item"))];
      else if (trait !== null) scope.bases = name === "Deref" ? [trait, associated("Target")] : [trait];
      if (name === "IntoIterator") out.bind("@element", associated("Item"));
      if (name === "Index") out.bind("@index", associated("Output"));
      if (name === "Future") out.bind("@await", associated("Output"));
      walker.using({ owner: lastName(scope.extends) }, () => walker.visit(body));
    });
  },
  "const_item static_item"(node, walker) {
    const name = node.field("name")?.text ?? "";
    const value = node.field("value");
    const symbol = name === "_" ? undefined : declare(walker, node, name, "static", value);
    walker.out.within(symbol, () => walker.passed(value));
    walker.out.bind(name, typeOf(walker, node.field("type")), Flag.Value, symbol);
    walker.out.routes.constant(routeText(value));
  },
  mod_item(node, walker) {
    const { out, state } = walker;
    const name = node.field("name")?.text ?? "";
    const body = node.field("body");
    if (!body) {
      const written = state.attributes
        .map(({ children: [inner] }) => inner)
        .find((inner) => inner?.children[0]?.text === "path");
      const file = stringValue(written?.field("value"));
      const inside = [...state.modules.map((module) => module.name), name].join("/");
      return out.bind(name, imported(file ? `path ${file}` : `mod ${inside}`), Flag.Type);
    }
    const parent = out.nearest("module");
    const index = out.open("module", undefined, (_, scope) =>
      walker.using({ modules: [...state.modules, { name, scope, parent }] }, () => walker.visit(body)),
    );
    out.bind(name, scopeValue(index), Flag.Type);
  },
  use_declaration: (node, walker) => use(walker, node.field("argument"), undefined),
  extern_crate_declaration(node, { out }) {
    const [name, alias] = [node.field("name")?.text, node.field("alias")?.text];
    if (name && alias) out.bind(alias, name === "self" ? imported("crate") : name, Flag.Alias | Flag.Type);
  },
  macro_definition(node, { out }) {
    const name = `${node.field("name")?.text}!`;
    const symbol = out.symbol(name, "function", node, { signature: `macro_rules! ${name.slice(0, -1)}` });
    out.open("block", undefined, (scope) => {
      scope.namespace = MACROS;
      out.bind(name, null, 0, symbol);
    });
  },
};

/** Visits each child with the attributes written before it, and gives the value of the last. */
function attributed(node: SyntaxNode, walker: RustWalker): Expr {
  const { out, state } = walker;
  const { condition } = out;
  let value: Expr = null;
  state.attributes = [];
  for (const item of node.children) {
    if (item.type === "attribute_item") state.attributes.push(item);
    else {
      out.condition = state.attributes.reduce(withCondition, condition);
      value = walker.visit(item);
      state.attributes = [];
    }
  }
  out.condition = condition;
  return value;
}

const LONGEST_CONDITION = 500;

function withCondition(outer: string | undefined, { text }: SyntaxNode): string | undefined {
  const own = text.startsWith("#[cfg(") ? text.replace(/\s/g, "").slice(6, -2) : undefined;
  const joined = own && outer ? `all(${outer},${own})` : own;
  return joined && joined.length < LONGEST_CONDITION ? joined : outer;
}

function use(walker: RustWalker, node: SyntaxNode | undefined, prefix: Expr | undefined): void {
  const { out } = walker;
  const under = (path: SyntaxNode | undefined): Expr => {
    const names = path?.text.split(/\s*::\s*/).filter(Boolean) ?? [];
    const whole = prefix !== undefined && names[0] === "self";
    const start = prefix === undefined ? pathRoot(walker, names[0] ?? "") : prefix;
    return names
      .slice(prefix === undefined || whole ? 1 : 0)
      .reduce((before, name) => extendPath(walker, before, name), start);
  };
  if (!node) return;
  if (node.type === "use_list") for (const item of node.children) use(walker, item, prefix);
  else if (node.type === "scoped_use_list")
    use(walker, node.field("list"), node.field("path") ? under(node.field("path")) : prefix);
  else if (node.type === "use_wildcard") {
    const source = staticOf(under(node.children[0]));
    out.add("opens", source);
    if (out.scope.kind === "module") out.add("reexports", source);
  } else {
    const target = under(node.field("alias") ? node.field("path") : node);
    const name = node.field("alias")?.text ?? lastName(target);
    if (name)
      out.bind(
        name === "_" ? (lastName(target) ?? name) : name,
        target,
        node.text === "self" ? Flag.Alias | Flag.Type : Flag.Alias,
      );
  }
}

function declare(
  { out, state }: RustWalker,
  node: SyntaxNode,
  name: string,
  kind: SymbolKind,
  body: SyntaxNode | undefined,
) {
  const span = { start: state.attributes[0]?.start ?? node.start, end: node.end };
  return out.symbol(name, kind, span, {
    signature: node.textBefore(body).replace(/\s*[;=]\s*$/, ""),
    owner: out.scope.kind === "class" ? state.owner : undefined,
    exported: !!node.child("visibility_modifier"),
    test:
      kind === "function" &&
      out.scope.kind === "module" &&
      state.attributes.some(({ text }) => /^#\[(?:\w+::)?\w*test\b/.test(text)),
  });
}

function defineType(
  walker: RustWalker,
  node: SyntaxNode,
  kind: SymbolKind,
  defineMembers: (name: string) => void,
): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const body = node.field("body");
  const symbol = declare(walker, node, name, kind, body?.type === "ordered_field_declaration_list" ? undefined : body);
  const index = out.open("class", symbol, () => {
    declareGenerics(walker, node);
    defineMembers(name);
  });
  out.bind(name, scopeValue(index), 0, symbol);
}

const constructorOf = ({ out }: RustWalker) =>
  scopeValue(out.open("function", undefined, (scope) => Object.assign(scope, { returns: THIS })));

function defineFields(walker: RustWalker, list: SyntaxNode | undefined, prefixes: string[]): void {
  const fields = list?.children.filter(({ type, role }) => type === "field_declaration" || role === "type") ?? [];
  for (const [position, field] of fields.entries()) {
    const name = field.type === "field_declaration" ? field.field("name")?.text : undefined;
    const type = typeOf(walker, name ? field.field("type") : field);
    for (const prefix of prefixes) walker.out.bind(prefix + (name ?? position), type, Flag.Value | Flag.Data);
  }
}

function declareGenerics(walker: RustWalker, node: SyntaxNode): void {
  const predicates = node.child("where_clause")?.children ?? [];
  const own =
    node
      .field("type_parameters")
      ?.children.filter(({ type }) => type.endsWith("_parameter") && type !== "lifetime_parameter") ?? [];
  for (const parameter of own) {
    const name = parameter.field("name")?.text ?? "";
    const constraints = [parameter, ...predicates.filter((predicate) => predicate.field("left")?.text === name)];
    walker.out.generic(
      name,
      allOf(constraints.map((one) => typeOf(walker, one.field("bounds") ?? one.field("default_type")))),
    );
  }
}

function defineFunction(node: SyntaxNode, walker: RustWalker): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const body = node.field("body");
  const isMember = out.scope.kind === "class";
  const symbol = declare(walker, node, name, isMember ? "method" : "function", body);
  let flags: number = Flag.Value | (body || !isMember ? 0 : Flag.Abstract);
  const index = out.open("function", symbol, (scope) => {
    declareGenerics(walker, node);
    scope.parameters = [];
    for (const parameter of node.field("parameters")?.children ?? []) {
      const pattern = parameter.field("pattern");
      if (parameter.type === "self_parameter" || /^(?:mut )?self$/.test(pattern?.text ?? "")) {
        out.bind("self", THIS, Flag.Value);
        flags |= Flag.Method;
      } else if (parameter.type === "parameter") {
        const type = typeOf(walker, parameter.field("type"));
        scope.parameters.push(type);
        if (body) bindPattern(walker, pattern, type);
      }
    }
    const result = typeOf(walker, node.field("return_type"));
    if (result !== null) scope.returns = result;
    // What is inside is in the build whenever the function is.
    const { condition } = out;
    out.condition = undefined;
    if (body) walker.using({ unfilled: new Map() }, () => attributed(body, walker));
    out.condition = condition;
  });
  out.bind(name, scopeValue(index), flags, symbol);
}
