import { builtin, instance, lastName, member, scopeValue, THIS } from "../expressions.ts";
import { type Expr, Flag, NEW_MEMBER, type SymbolKind, type Text } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { routeText } from "../tree-sitter/text.ts";
import type { Handlers, Walker } from "../tree-sitter/walker.ts";
import { mappingEndpoints, mappingPrefix } from "./endpoints.ts";
import { typeOf, withDimensions } from "./type-names.ts";

export interface State {
  owner?: string | undefined;
  inInterface?: boolean;
  usesLombok: boolean;
  /** The route that the class's own mapping puts before its methods'. */
  prefix?: Text;
  /** The declared result of the method being walked, or what a lambda has been seen to return. */
  result: Expr;
  returns?: Expr[] | undefined;
  /** The type that the expression being walked is assigned to. */
  expected: Expr;
}

export type JavaWalker = Walker<State>;

const FIELD = Flag.Value | Flag.Data;
export const LOCAL = FIELD | Flag.Ordered;

const KINDS: Record<string, SymbolKind> = {
  class_declaration: "class",
  record_declaration: "class",
  interface_declaration: "interface",
  annotation_type_declaration: "interface",
  enum_declaration: "enum",
};

export const declarations: Handlers<State> = {
  [Object.keys(KINDS).join(" ")]: defineType,
  "method_declaration constructor_declaration compact_constructor_declaration annotation_type_element_declaration":
    defineMethod,
  "field_declaration constant_declaration local_variable_declaration"(node, walker) {
    const { out, state } = walker;
    const isLocal = node.type === "local_variable_declaration";
    const isStatic = !isLocal && (state.inInterface || hasModifier(node, "static"));
    const declared = typeOf(walker, node.field("type"));
    for (const declarator of node.fields("declarator")) {
      const name = declarator.field("name")?.text ?? "";
      const type = withDimensions(declared, declarator.field("dimensions")?.text);
      const written = declarator.field("value");
      const symbol = isStatic ? out.symbol(name, "static", node, detailsOf(walker, node, written)) : undefined;
      const value = out.within(symbol, () => walker.using({ expected: type }, () => walker.visit(written)));
      out.bind(name, type ?? value, isLocal ? LOCAL : FIELD, symbol);
      if (isStatic) out.routes.constant(routeText(written));
    }
  },
  enum_constant(node, walker) {
    const type = instance(walker.state.owner ?? null);
    walker.visit(node.field("arguments"));
    const body = node.field("body");
    if (body) anonymousClass(walker, body, type);
    walker.out.bind(node.field("name")?.text ?? "", type, FIELD);
  },
};

const hasModifier = (node: SyntaxNode, word: string) => node.child("modifiers")?.has(word) ?? false;

/** The signature starts after the annotations that lead it. */
function detailsOf({ out, state }: JavaWalker, node: SyntaxNode, body: SyntaxNode | undefined) {
  let { start } = node;
  for (const mark of node.child("modifiers")?.children ?? [])
    if (!out.text.slice(start, mark.start).trim()) start = mark.end;
  return {
    signature: out.text.slice(start, body?.start ?? node.end).replace(/\s*[;=]\s*$/, ""),
    owner: state.owner,
    exported: state.inInterface || hasModifier(node, "public"),
  };
}

function declareGenerics(walker: JavaWalker, node: SyntaxNode): void {
  for (const parameter of node.field("type_parameters")?.children ?? []) {
    walker.out.generic(parameter.child("type_identifier")?.text ?? "", typeOf(walker, parameter.child("type_bound")));
  }
}

function defineType(node: SyntaxNode, walker: JavaWalker): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const kind = KINDS[node.type] ?? "class";
  const body = node.field("body");
  const symbol = out.symbol(name, kind, node, detailsOf(walker, node, body));
  const index = out.open("class", symbol, () => {
    declareGenerics(walker, node);
    const interfaces = (node.field("interfaces") ?? node.child("extends_interfaces"))?.children[0]?.children ?? [];
    for (const base of [...node.fields("superclass"), ...interfaces]) out.add("bases", typeOf(walker, base));
    if (kind === "enum") out.add("bases", builtin("Enum"));
    walker.using({ owner: name, inInterface: kind === "interface", prefix: mappingPrefix(node) }, () => {
      walker.children(body);
      defineGetters(walker, node);
      for (const component of node.field("parameters")?.children ?? []) defineComponent(walker, component);
    });
  });
  out.bind(name, scopeValue(index), out.scope.kind === "class" ? Flag.Static : 0, symbol);
}

const hasLombokGetter = (node: SyntaxNode) =>
  /@(?:Getter|Data|Value)\b(?!\(")/.test(node.child("modifiers")?.text ?? "");

/** The getters that Lombok writes have no source to point at, but types flow through them. */
function defineGetters(walker: JavaWalker, type: SyntaxNode): void {
  const { out } = walker;
  if (!walker.state.usesLombok) return;
  const declared = new Set(out.scope.bindings.map(([name]) => name));
  for (const field of type.field("body")?.children ?? []) {
    if (field.type !== "field_declaration" || !(hasLombokGetter(type) || hasLombokGetter(field))) continue;
    const name = (field.field("declarator")?.field("name")?.text ?? "").replace(
      /^./,
      (first) => `get${first.toUpperCase()}`,
    );
    if (declared.has(name)) continue;
    const returns = typeOf(walker, field.field("type"));
    out.bind(
      name,
      scopeValue(out.open("function", undefined, (scope) => Object.assign(scope, { returns }))),
      Flag.Method,
    );
  }
}

/** A record's component is a field, and a method unless the record declares that itself. */
function defineComponent(walker: JavaWalker, node: SyntaxNode): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const type = typeOf(walker, node.field("type"));
  const declared = out.scope.bindings.some(([other, , flags]) => other === name && flags & Flag.Method);
  out.bind(name, type, FIELD);
  if (declared) return;
  const symbol = out.symbol(name, "method", node, {
    owner: walker.state.owner,
    signature: `${node.text}()`,
    exported: true,
  });
  out.bind(
    name,
    scopeValue(out.open("function", symbol, (scope) => Object.assign(scope, { returns: type }))),
    Flag.Method,
    symbol,
  );
}

export function anonymousClass(walker: JavaWalker, body: SyntaxNode, base: Expr): Expr {
  const index = walker.out.open("class", undefined, () => {
    walker.out.add("bases", base);
    walker.using({ owner: lastName(base), inInterface: false, expected: null }, () => walker.children(body));
  });
  return instance(scopeValue(index));
}

function defineMethod(node: SyntaxNode, walker: JavaWalker): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const body = node.field("body");
  const isConstructor = node.type.includes("constructor");
  const test = /@(?:[\w.]*\.)?(?:Parameterized|Repeated)?Test\b/.test(node.child("modifiers")?.text ?? "");
  const symbol = out.symbol(name, "method", node, { ...detailsOf(walker, node, body), test });
  const index = out.open("function", symbol, (scope) => {
    declareGenerics(walker, node);
    const parameters = node.field("parameters")?.children.filter(({ type }) => type !== "receiver_parameter") ?? [];
    scope.parameters = parameters.map((parameter) => {
      const declarator = parameter.child("variable_declarator");
      const written = parameter.children.find(({ type }) => type !== "modifiers");
      const type = withDimensions(typeOf(walker, written), parameter.field("dimensions")?.text);
      if (declarator) scope.arity = [parameters.length - 1, -1];
      if (body)
        out.bind(
          (declarator ?? parameter).field("name")?.text ?? "",
          declarator ? builtin("array", type) : type,
          FIELD,
        );
      return type;
    });
    const result = typeOf(walker, node.field("type"));
    if (result !== null) scope.returns = result;
    walker.using({ result, returns: undefined, expected: null }, () => walker.children(body));
  });
  const flags =
    (hasModifier(node, "static") ? Flag.Static : 0) | (body || hasModifier(node, "native") ? 0 : Flag.Abstract);
  if (isConstructor) {
    out.bind(NEW_MEMBER, scopeValue(index), Flag.Constructor, symbol);
    return;
  }
  out.bind(name, scopeValue(index), Flag.Method | flags, symbol);
  mappingEndpoints(walker, node, member(THIS, name));
}
