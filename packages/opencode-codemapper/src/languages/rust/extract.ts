import type { Builder } from "../builder.ts";
import {
  awaited,
  builtin,
  element,
  indexed,
  invoke,
  member,
  parameterOf,
  scopeValue,
  tuple,
  union,
} from "../expressions.ts";
import { type Expr, Op } from "../facts.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { fill, noteEmpty } from "./empty-values.ts";
import { routeCall } from "./endpoints.ts";
import { unwrapItemMacros } from "./item-macros.ts";
import { items, type RustWalker, type State } from "./items.ts";
import { macroInvocation } from "./macros.ts";
import { callValue, pathOf, typeOf } from "./paths.ts";
import { bindPattern } from "./patterns.ts";

const MOST_BRANCHES = 3;

const branches = (values: Expr[]) => union(values.filter((value) => value !== null).slice(0, MOST_BRANCHES));

const expressions: Handlers<State> = {
  "identifier scoped_identifier": (node, walker) => pathOf(walker, node),
  self: () => "self",
  "string_literal raw_string_literal": () => builtin("str"),
  integer_literal: () => builtin("integer"),
  float_literal: () => builtin("float"),
  boolean_literal: () => builtin("bool"),
  char_literal: () => builtin("char"),
  field_expression: ({ children: [object, name] }, walker) => member(walker.visit(object), name?.text ?? ""),
  call_expression: call,
  macro_invocation: macroInvocation,
  "parenthesized_expression reference_expression unary_expression unsafe_block async_block else_clause": (
    node,
    walker,
  ) => walker.children(node),
  assignment_expression({ children: [target, source] }, walker) {
    const [variable, value] = [walker.visit(target), walker.passed(source)];
    fill(walker, variable, "=", [value]);
  },
  try_expression: (node, walker) => member(walker.children(node), "@try"),
  await_expression: (node, walker) => awaited(walker.children(node)),
  tuple_expression: ({ children }, walker) => tuple(children.map((item) => walker.visit(item))),
  array_expression: ({ children }, walker) => builtin("array", children.map((item) => walker.passed(item))[0] ?? null),
  // An operator mostly gives the type of its left side.
  binary_expression: ({ children }, walker) => children.map((side) => walker.visit(side))[0],
  index_expression({ children }, walker) {
    const [object = null] = children.map((part) => walker.visit(part));
    return children[1]?.type === "range_expression" ? object : indexed(object);
  },
  range_expression: (node, walker) => builtin(node.has("..=") ? "RangeInclusive" : "Range", walker.children(node)),
  type_cast_expression(node, walker) {
    walker.visit(node.field("value"));
    return typeOf(walker, node.field("type"));
  },
  struct_expression(node, walker) {
    const name = node.field("name");
    for (const field of node.field("body")?.children ?? []) walker.passed(field.field("value") ?? field);
    const type = pathOf(walker, name);
    walker.out.reference(type, (name?.end ?? node.end) - 1);
    return invoke(type);
  },
  closure_expression(node, walker) {
    const index = walker.out.open("function", undefined, (scope, own) => {
      const parameters = node.field("parameters")?.children ?? [];
      scope.parameters = parameters.map(() => null);
      for (const [position, parameter] of parameters.entries()) {
        const type = parameter.type === "parameter" ? typeOf(walker, parameter.field("type")) : null;
        bindPattern(walker, parameter.field("pattern") ?? parameter, type ?? parameterOf(own, position));
      }
      const value = walker.visit(node.field("body"));
      scope.returns = typeOf(walker, node.field("return_type")) ?? value;
    });
    return scopeValue(index);
  },
};

const control: Handlers<State> = {
  while_expression: (node, walker) => walker.block(() => walker.children(node)),
  expression_statement(node, walker) {
    const value = walker.children(node);
    return walker.out.text[node.end - 1] === ";" ? null : value;
  },
  "let_declaration let_condition"(node, walker) {
    const { mark } = walker.out.routes;
    const value = walker.passed(node.field("value"));
    walker.visit(node.field("alternative"));
    const declared = node.field("type");
    const type = typeOf(walker, declared);
    // `Vec<_>` says less than the value may.
    bindPattern(
      walker,
      node.field("pattern"),
      /\b_\b/.test(declared?.text ?? "") ? union([value, type]) : (type ?? value),
    );
    noteEmpty(walker, node);
    if (walker.out.routes.mark > mark) walker.out.routes.adopt(mark, node.field("pattern")?.text ?? null);
  },
  if_expression(node, walker) {
    const taken = walker.block(() => {
      walker.visit(node.field("condition"));
      return walker.visit(node.field("consequence"));
    });
    return branches([taken, walker.visit(node.field("alternative"))]);
  },
  match_expression(node, walker) {
    const subject = walker.out.here(walker.visit(node.field("value")));
    const arms = node.field("body")?.children.map((arm) =>
      walker.block(() => {
        const pattern = arm.field("pattern");
        bindPattern(walker, pattern?.children[0], subject);
        walker.visit(pattern?.field("condition"));
        return walker.visit(arm.field("value"));
      }),
    );
    return branches(arms ?? []);
  },
  for_expression(node, walker) {
    walker.block(() => {
      bindPattern(walker, node.field("pattern"), element(walker.visit(node.field("value"))));
      return walker.visit(node.field("body")) && null;
    });
  },
};

function call(node: SyntaxNode, walker: RustWalker): Expr {
  const [written, list] = node.children;
  const generic = written?.type === "generic_function";
  const target = generic ? written.children[0] : written;
  const typeArgs = generic ? written.children[1]?.children.map((type) => typeOf(walker, type)) : undefined;
  const callee = walker.visit(target);
  const nodes = list?.children.filter(({ type }) => type !== "attribute_item") ?? [];
  const args = routeCall(walker, callee, nodes) ?? nodes.map((item) => walker.passed(item));
  if (Array.isArray(callee) && callee[0] === Op.Member) fill(walker, callee[1], callee[2], args);
  return callValue(walker, callee, (target?.end ?? node.end) - 1, args, typeArgs);
}

const handlers = handlerTable(expressions, control, items);

function walk(root: SyntaxNode, out: Builder): void {
  const hasRouters = /\baxum\b|\bRouter::new\b/.test(out.text);
  new Walker<State>(out, handlers, { modules: [], attributes: [], unfilled: new Map(), hasRouters }).visit(root);
}

export const extract = withGrammar("rust", walk, undefined, unwrapItemMacros);
