import { builtin, imported, instance, lastName, member, scopeValue, slot, tuple } from "../expressions.ts";
import { CALL_MEMBER, type Expr, Flag, Op } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { routeText } from "../tree-sitter/text.ts";
import { type Handlers, stringValue, type Walker } from "../tree-sitter/walker.ts";
import { ROUTER_TYPE } from "./endpoints.ts";
import { packageName } from "./rules.ts";

export interface State {
  /** The names of the variables that hold Gin's groups of routes. */
  groups: Set<string>;
}

export type GoWalker = Walker<State>;

export const LOCAL = Flag.Ordered | Flag.Value;

const isExported = (name: string) => /^\p{Lu}/u.test(name);

export const declarations: Handlers<State> = {
  import_spec(node, { out }) {
    const path = stringValue(node.field("path")) ?? "";
    const name = node.field("name")?.text ?? packageName(path);
    if (name === ".") out.add("opens", imported(path));
    else if (name) out.bind(name, imported(path), Flag.Alias | Flag.Private);
  },
  function_declaration: (node, walker) => defineFunction(walker, node),
  method_declaration(node, walker) {
    const { out } = walker;
    const receiver = node.field("receiver")?.children[0];
    const written = receiver?.field("type");
    out.open("class", undefined, (scope) => {
      for (const name of /\[(.*)\]/s.exec(written?.text ?? "")?.[1]?.match(/\w+/g) ?? []) out.generic(name, null);
      scope.extends = typeOf(walker, written);
      defineFunction(walker, node, { name: receiver?.field("name")?.text, type: scope.extends });
    });
  },
  func_literal: (node, walker) => functionValue(walker, node),
  "type_spec type_alias"(node, walker) {
    const { out } = walker;
    const name = node.field("name")?.text ?? "";
    const body = node.field("type");
    const kind = body?.type === "struct_type" ? "class" : body?.type === "interface_type" ? "interface" : "type";
    const signature = `type ${kind === "type" ? node.text : node.text.replace(/\s*\{.*/s, "")}`;
    const symbol = out.symbol(name, kind, node, { signature, exported: isExported(name) });
    const index = out.open(node.type === "type_alias" ? "alias" : "class", symbol, (scope) => {
      declareGenerics(walker, node);
      if (scope.kind === "alias") scope.returns = typeOf(walker, body);
      else if (kind !== "type") declareMembers(walker, body, name);
      else if (body?.type === "function_type") out.bind(CALL_MEMBER, typeOf(walker, body));
      else out.add("bases", typeOf(walker, body));
    });
    out.bind(name, scopeValue(index), 0, symbol);
  },
  const_declaration(node, walker) {
    // A constant with no value repeats the one before it, type and all.
    let type: Expr = null;
    for (const spec of node.children) type = variables(walker, spec, "const", spec.field("value") ? null : type);
  },
  var_spec: (node, walker) => void variables(walker, node, "var", null),
};

function variables(walker: GoWalker, node: SyntaxNode, keyword: string, inherited: Expr): Expr {
  const { out } = walker;
  const names = node.fields("name").map(({ text }) => text);
  const list = node.field("value");
  const signature = `${keyword} ${node.textBefore(list).replace(/\s*=\s*$/, "")}`;
  const symbols = names.map((name) =>
    out.inFunction || name === "_"
      ? undefined
      : out.symbol(name, "static", node, { signature, exported: isExported(name) }),
  );
  const values = out.within(symbols[0], () => valuesOf(walker, list?.children ?? [], names.length));
  const type = node.field("type") ? typeOf(walker, node.field("type")) : inherited;
  for (const [at, name] of names.entries()) {
    out.bind(name, type ?? values[at] ?? null, out.inFunction ? LOCAL : Flag.Value, symbols[at]);
    out.routes.constant(routeText(list?.children[at]));
  }
  return type ?? values[0] ?? null;
}

/** The values for `count` names: one call may give them all. */
export function valuesOf(walker: GoWalker, nodes: SyntaxNode[], count: number): Expr[] {
  const values = nodes.map((node) => walker.passed(node));
  const [only] = values;
  return count > values.length && typeof only === "number"
    ? Array.from({ length: count }, (_, at) => slot(only, at))
    : values;
}

interface Receiver {
  name: string | undefined;
  type: Expr;
}

function defineFunction(walker: GoWalker, node: SyntaxNode, receiver?: Receiver): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const symbol = out.symbol(name, receiver ? "method" : "function", node, {
    signature: node.textBefore(node.field("body")),
    owner: lastName(receiver?.type),
    exported: isExported(name),
    test: out.path.endsWith("_test.go") && /^(?:Test|Benchmark|Fuzz|Example)/.test(name),
  });
  out.bind(name, functionValue(walker, node, symbol, receiver), Flag.Value, symbol);
}

function functionValue(walker: GoWalker, node: SyntaxNode, symbol?: number, receiver?: Receiver): Expr {
  const { out } = walker;
  const body = node.field("body");
  const typesIn = (list: SyntaxNode | undefined) =>
    (list?.children ?? []).flatMap((parameter) => {
      const type = typeOf(walker, parameter.field("type"));
      const names = parameter.fields("name");
      const variadic = parameter.type.startsWith("variadic");
      if (names[0] && ROUTER_TYPE.test(parameter.field("type")?.text ?? "")) walker.state.groups.add(names[0].text);
      if (variadic) out.scope.arity = [0, -1];
      if (body) for (const { text } of names) out.bind(text, variadic ? builtin("slice", type) : type, Flag.Value);
      return names.length ? names.map(() => type) : [type];
    });
  const index = out.open("function", symbol, (scope) => {
    declareGenerics(walker, node);
    if (receiver?.name) out.bind(receiver.name, receiver.type, Flag.Value);
    scope.parameters = typesIn(node.field("parameters"));
    const result = node.field("result");
    const results = result?.type === "parameter_list" ? typesIn(result) : [typeOf(walker, result)];
    if (result) scope.returns = results.length > 1 ? tuple(results) : (results[0] ?? null);
    walker.children(body);
  });
  return scopeValue(index);
}

function declareGenerics(walker: GoWalker, node: SyntaxNode): void {
  for (const parameter of node.field("type_parameters")?.children ?? []) {
    for (const { text } of parameter.fields("name")) walker.out.generic(text, typeOf(walker, parameter.field("type")));
  }
}

function declareMembers(walker: GoWalker, type: SyntaxNode | undefined, owner?: string): void {
  const { out } = walker;
  for (const node of (type?.child("field_declaration_list") ?? type)?.children ?? []) {
    const names = node.fields("name").map(({ text }) => text);
    if (node.type === "method_elem") {
      const [name = ""] = names;
      const details = { owner, signature: node.text, exported: isExported(name) };
      const symbol = owner === undefined ? undefined : out.symbol(name, "method", node, details);
      out.bind(name, functionValue(walker, node), Flag.Abstract | Flag.Value, symbol);
      continue;
    }
    const value = typeOf(walker, node.field("type") ?? node);
    if (!names.length) out.add("bases", value);
    for (const name of names.length ? names : [lastName(value) ?? "_"]) out.bind(name, value, Flag.Value);
  }
}

/** A pointer is taken for what it points at. Types in arguments, as of `new`, come as expressions. */
export function typeOf(walker: GoWalker, node: SyntaxNode | undefined): Expr {
  const of = (inner: SyntaxNode | undefined) => typeOf(walker, inner);
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return node.text === "any" ? null : instance(node.text);
    case "qualified_type":
    case "selector_expression":
      return instance(member(node.children[0]?.text ?? null, node.children[1]?.text ?? ""));
    case "generic_type": {
      const base = of(node.children[0]);
      const args = node.children[1]?.children.map(of) ?? [];
      return Array.isArray(base) && base[0] === Op.Instance ? instance(base[1], args) : null;
    }
    case "pointer_type":
    case "parenthesized_type":
    case "type_elem":
    case "type_constraint":
    case "negated_type":
      return of(node.children[0]);
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      return builtin("slice", of(node.field("element")));
    case "map_type":
      return builtin("map", of(node.field("key")), of(node.field("value")));
    case "channel_type":
      return builtin("chan", of(node.field("value")));
    case "function_type":
      return functionValue(walker, node);
    case "struct_type":
    case "interface_type":
      return scopeValue(walker.out.open("object", undefined, () => declareMembers(walker, node)));
    default:
      return null;
  }
}
