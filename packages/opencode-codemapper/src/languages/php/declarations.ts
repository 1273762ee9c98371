import type { SymbolDetails } from "../builder.ts";
import { imported, instance, member, parameterOf, scopeValue, union } from "../expressions.ts";
import { type Expr, Flag, type SymbolKind } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { Handlers, Walker } from "../tree-sitter/walker.ts";
import { documented, nameOf, typeOf } from "./type-names.ts";

export interface State {
  owner?: string;
  /** What the function being walked has been seen to return. */
  returns: Expr[];
}

export type PhpWalker = Walker<State>;

const KINDS: Record<string, SymbolKind> = {
  class_declaration: "class",
  trait_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
};

// Variables and properties keep their `$`, so they never hide a function or a method.
export const declarations: Handlers<State> = {
  [Object.keys(KINDS).join(" ")](node, walker) {
    const name = node.field("name")?.text ?? "";
    const symbol = walker.out.symbol(name, KINDS[node.type] ?? "class", node, {
      ...detailsOf(walker, node),
      owner: undefined,
    });
    walker.out.bind(name, defineClass(node, walker, name, symbol), 0, symbol, walker.out.nearest("module"));
  },
  anonymous_class: (node, walker) => instance(defineClass(node, walker, "class@anonymous")),
  "function_definition method_declaration"(node, walker) {
    const { out } = walker;
    const name = node.field("name")?.text ?? "";
    const isMethod = node.type === "method_declaration";
    const test = /\bTest\b/.test(node.field("attributes")?.text ?? "");
    const symbol = out.symbol(name, isMethod ? "method" : "function", node, { ...detailsOf(walker, node), test });
    const role = name === "__construct" ? Flag.Constructor : node.child("static_modifier") ? Flag.Static : 0;
    const flags = Flag.Value | role | (node.field("body") ? 0 : Flag.Abstract);
    out.bind(name, defineFunction(node, walker, symbol), flags, symbol, out.nearest(isMethod ? "class" : "module"));
  },
  "anonymous_function arrow_function": (node, walker) => defineFunction(node, walker),
  property_declaration(node, { out }) {
    const type = typeOf(node.field("type")?.text) ?? documented(out, node, "var");
    for (const { children } of node.children.filter((child) => child.type === "property_element")) {
      if (type) out.bind(children[0]?.text ?? "", type);
    }
  },
  const_declaration(node, walker) {
    for (const element of node.children.filter(({ type }) => type === "const_element")) {
      const name = element.children[0]?.text ?? "";
      const symbol = walker.out.symbol(name, "static", element, {
        ...detailsOf(walker, node),
        signature: element.text,
      });
      walker.out.bind(
        name,
        walker.out.within(symbol, () => walker.children(element)),
        Flag.Data,
        symbol,
      );
    }
  },
  enum_case: (node, { out, state }) =>
    out.bind(node.field("name")?.text ?? "", instance(state.owner ?? null), Flag.Data),
  namespace_use_declaration(node, { out }) {
    const prefix = node.child("namespace_name")?.text ?? "";
    for (const clause of (node.field("body") ?? node).children.filter(({ type }) => type === "namespace_use_clause")) {
      const steps = `${prefix}\\${clause.children[0]?.text}`.split("\\").filter(Boolean);
      const name = steps.pop() ?? "";
      out.bind(clause.field("alias")?.text ?? name, member(imported(steps.join(".")), name), Flag.Alias | Flag.Private);
    }
  },
  "use_declaration attribute_list": () => null,
};

function detailsOf({ out, state }: PhpWalker, node: SyntaxNode): SymbolDetails {
  return {
    owner: out.scope.kind === "class" ? state.owner : undefined,
    signature: out.text
      .slice(node.field("attributes")?.end ?? node.start, node.field("body")?.start ?? node.end)
      .replace(/;$/, ""),
    exported: (node.child("visibility_modifier")?.text ?? "public") === "public",
  };
}

function defineClass(node: SyntaxNode, walker: PhpWalker, owner: string, symbol?: number): Expr {
  const body = node.field("body");
  walker.visit(node.child("arguments"));
  const traits = body?.children.filter(({ type }) => type === "use_declaration") ?? [];
  const clauses = [...traits, node.child("base_clause"), node.child("class_interface_clause")];
  const bases = clauses.flatMap((clause) => clause?.children ?? []).filter(({ type }) => type.endsWith("name"));
  const index = walker.out.open("class", symbol, () => {
    for (const base of bases) walker.out.add("bases", instance(nameOf(base.text)));
    walker.using({ owner }, () => walker.children(body));
  });
  return scopeValue(index);
}

function defineFunction(node: SyntaxNode, walker: PhpWalker, symbol?: number): Expr {
  const { out } = walker;
  const index = out.open("function", symbol, (scope, own) => {
    scope.parameters = node.field("parameters")?.children.map((parameter, position) => {
      const name = parameter.field("name")?.text.replace("&", "") ?? "";
      const type = typeOf(parameter.field("type")?.text) ?? documented(out, node, "param", name);
      out.bind(name, type ?? (symbol === undefined ? parameterOf(own, position) : null));
      if (parameter.type === "property_promotion_parameter") out.bind(name, type, 0, undefined, out.nearest("class"));
      return type;
    });
    const returns: Expr[] = [];
    const last = walker.using({ returns }, () => walker.visit(node.field("body")));
    scope.returns =
      typeOf(node.field("return_type")?.text) ?? documented(out, node, "return") ?? last ?? union(returns);
  });
  return scopeValue(index);
}
