import type { SymbolDetails } from "../builder.ts";
import { builtin, instance, scopeValue } from "../expressions.ts";
import { CALL_MEMBER, type Expr, Flag, NEW_MEMBER, type Scope, type SymbolKind } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { Handlers, Walker } from "../tree-sitter/walker.ts";
import { typeOf } from "./type-names.ts";

export interface State {
  owner?: string;
  inInterface?: boolean;
  /** The declared result of the method being walked. */
  result: Expr;
  /** The type that the expression being walked is assigned to, which `new()` makes. */
  expected: Expr;
}

export type CSharpWalker = Walker<State>;

export const LOCAL = Flag.Value | Flag.Ordered;

const KINDS: Record<string, SymbolKind> = {
  class_declaration: "class",
  struct_declaration: "class",
  record_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
};
const TEST_ATTRIBUTE = /\b(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod)\b/;

export const declarations: Handlers<State> = {
  [Object.keys(KINDS).join(" ")]: defineType,
  "method_declaration constructor_declaration destructor_declaration local_function_statement operator_declaration conversion_operator_declaration":
    defineMethod,
  delegate_declaration(node, walker) {
    const { out } = walker;
    const name = node.field("name")?.text ?? "";
    const symbol = out.symbol(name, "type", node, detailsOf(walker, node));
    const index = out.open("class", symbol, () => {
      declareGenerics(walker, node);
      out.bind(
        CALL_MEMBER,
        scopeValue(out.open("function", undefined, (scope) => declareSignature(walker, node, scope))),
      );
    });
    out.bind(name, scopeValue(index), Flag.Type, symbol);
  },
  "property_declaration indexer_declaration"(node, walker) {
    const { out } = walker;
    const name = node.field("name")?.text;
    const type = typeOf(node.field("type"));
    const code = [
      ...(node.field("accessors")?.children.map((accessor) => accessor.field("body")) ?? []),
      node.field("value"),
    ];
    const details = detailsOf(walker, node, node.field("accessors") ?? node.field("value"));
    const symbol = out.symbol(name ?? "this[]", "method", node, details);
    out.open("function", symbol, (scope) => {
      declareSignature(walker, node, scope);
      out.bind("value", type, Flag.Value);
      walker.using({ result: type, expected: type }, () => code.map((part) => walker.visit(part)));
    });
    out.bind(name ?? "@index", type, Flag.Value, symbol);
  },
  "field_declaration event_field_declaration"(node, walker) {
    const isStatic = hasModifier(node, "static") || hasModifier(node, "const");
    declareVariables(walker, node.child("variable_declaration"), Flag.Value, isStatic ? node : undefined);
  },
  variable_declaration: (node, walker) => declareVariables(walker, node, LOCAL),
  enum_member_declaration: (node, { out, state }) =>
    out.bind(node.field("name")?.text ?? "", instance(state.owner ?? null), Flag.Value),
};

const hasModifier = (node: SyntaxNode, word: string): boolean =>
  node.children.some((child) => child.type === "modifier" && child.text === word);

function detailsOf({ out, state }: CSharpWalker, node: SyntaxNode, body?: SyntaxNode): SymbolDetails {
  const attributes = node.children.filter(({ type }) => type === "attribute_list");
  return {
    owner: out.inFunction ? undefined : state.owner,
    signature: out.text.slice(attributes.at(-1)?.end ?? node.start, body?.start ?? node.end).replace(/[;=]\s*$/, ""),
    exported: state.inInterface || hasModifier(node, "public"),
    test: attributes.some(({ children }) =>
      children.some((mark) => TEST_ATTRIBUTE.test(mark.field("name")?.text ?? "")),
    ),
  };
}

/** `field` is given if the variables are to be symbols. */
function declareVariables(walker: CSharpWalker, node: SyntaxNode | undefined, flags: number, field?: SyntaxNode): void {
  const { out } = walker;
  const type = typeOf(node?.field("type"));
  for (const declarator of node?.children.filter((child) => child.type === "variable_declarator") ?? []) {
    const name = declarator.field("name")?.text;
    const written = declarator.children[1];
    const symbol = field && name ? out.symbol(name, "static", field, detailsOf(walker, field, written)) : undefined;
    const value = out.within(symbol, () => walker.using({ expected: type }, () => walker.visit(written)));
    if (name) out.bind(name, type ?? value, flags, symbol);
  }
}

function declareGenerics({ out }: CSharpWalker, node: SyntaxNode): void {
  const clauses = node.children.filter(({ type }) => type === "type_parameter_constraints_clause");
  for (const parameter of node.child("type_parameter_list")?.children ?? []) {
    const name = parameter.field("name")?.text ?? "";
    const constraints = clauses.find(({ children }) => children[0]?.text === name)?.children ?? [];
    out.generic(name, typeOf(constraints.map((constraint) => constraint.field("type")).find(Boolean)));
  }
}

/** Binds the parameters in the open scope, and describes them and the result in `scope`. */
function declareSignature({ out }: CSharpWalker, node: SyntaxNode, scope: Scope): void {
  const list = node.field("parameters") ?? node.child("parameter_list");
  const written = list?.children.filter(({ type }) => type === "parameter") ?? [];
  // The grammar puts the type and name of a `params` parameter straight into the list.
  const rest = list?.field("name") ? [list] : [];
  scope.parameters = [...written, ...rest].map((parameter) => {
    const type = typeOf(parameter.field("type"));
    out.bind(parameter.field("name")?.text ?? "", type, Flag.Value);
    return parameter === list ? typeOf(list.field("type")?.field("type")) : type;
  });
  const required = written.filter((parameter) => !parameter.has("=")).length;
  if (required < scope.parameters.length) scope.arity = [required, rest.length ? -1 : written.length];
  scope.returns = typeOf(node.field("returns") ?? node.field("type"));
}

function defineType(node: SyntaxNode, walker: CSharpWalker): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const kind = KINDS[node.type] ?? "class";
  const symbol = out.symbol(name, kind, node, detailsOf(walker, node, node.field("body")));
  const whole = hasModifier(node, "partial") ? out.here(instance(name)) : null;
  const index = out.open("class", symbol, (scope) => {
    if (whole) scope.extends = whole;
    declareGenerics(walker, node);
    declareSignature(walker, node, { ...scope });
    for (const base of node.child("base_list")?.children ?? []) {
      if (base.type === "argument_list") walker.visit(base);
      else out.add("bases", typeOf(base));
    }
    walker.using({ owner: name, inInterface: kind === "interface" }, () => walker.children(node.field("body")));
  });
  out.bind(name, scopeValue(index), 0, symbol);
}

function defineMethod(node: SyntaxNode, walker: CSharpWalker): void {
  const { out } = walker;
  const body = node.field("body");
  const own = node.field("name")?.text ?? /\boperator\s*[^\s(]+/.exec(node.textBefore(body))?.[0] ?? "operator";
  const name = node.type === "destructor_declaration" ? `~${own}` : own;
  const initializer = node.child("constructor_initializer");
  const kind = node.type === "local_function_statement" ? "function" : "method";
  const symbol = out.symbol(name, kind, node, detailsOf(walker, node, initializer ?? body));
  const index = out.open("function", symbol, (scope) => {
    declareGenerics(walker, node);
    declareSignature(walker, node, scope);
    const result = scope.returns ?? null;
    walker.using({ result, expected: result }, () => [initializer, body].map((part) => walker.visit(part)));
  });
  const isStatic = hasModifier(node, "static");
  if (node.type === "constructor_declaration") {
    if (!isStatic) out.bind(NEW_MEMBER, scopeValue(index), Flag.Constructor, symbol);
    return;
  }
  out.bind(name, scopeValue(index), Flag.Value | (isStatic ? Flag.Static : 0) | (body ? 0 : Flag.Abstract), symbol);
  const [first] = node.field("parameters")?.children ?? [];
  if (first && hasModifier(first, "this")) extendReceiver(walker, name, symbol, index);
}

/** An extension method is also a member of its first parameter's type, less that parameter. */
function extendReceiver({ out }: CSharpWalker, name: string, symbol: number, method: number): void {
  const { parameters: [receiver, ...parameters] = [], arity, returns, generics = [] } = out.scopeAt(method);
  out.open("class", undefined, (extension) => {
    for (const generic of generics) out.generic(generic, null);
    extension.extends = receiver ?? builtin("object");
    const shape = out.open("function", symbol, (scope) => {
      Object.assign(scope, { parameters, returns, arity: arity && [arity[0] - 1, Math.max(-1, arity[1] - 1)] });
    });
    out.bind(name, scopeValue(shape), Flag.Value, symbol);
  });
}
