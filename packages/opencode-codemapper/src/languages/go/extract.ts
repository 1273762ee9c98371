import { posix } from "node:path";
import { element, indexed, member } from "../expressions.ts";
import { type Expr, Op } from "../facts.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { isBuiltByDefault } from "./build-constraints.ts";
import { declarations, type GoWalker, LOCAL, type State, typeOf, valuesOf } from "./declarations.ts";
import { noteGroup, noteHandover, routeCall } from "./endpoints.ts";
import { packageName, renamedPackage } from "./rules.ts";

const MOST_LOCALS = 200;

const expressions: Handlers<State> = {
  identifier: (node) => node.text,
  selector_expression: ({ children: [object, name] }, walker) => member(walker.visit(object), name?.text ?? ""),
  call_expression: call,
  "parenthesized_expression variadic_argument": (node, walker) => walker.children(node),
  literal_element: (node, walker) => walker.passed(node.children[0]),
  keyed_element({ children: [key, value] }, walker) {
    if (key?.children[0]?.type !== "identifier") walker.visit(key);
    walker.visit(value);
  },
  unary_expression(node, walker) {
    const operand = walker.children(node);
    return node.text.startsWith("<-") ? element(operand) : operand;
  },
  binary_expression: ({ children }, walker) => children.map((side) => walker.visit(side)).find((side) => side !== null),
  "index_expression slice_expression"({ type, children }, walker) {
    const [object = null] = children.map((part) => walker.visit(part));
    return type === "slice_expression" ? object : indexed(object);
  },
  type_assertion_expression(node, walker) {
    walker.visit(node.field("operand"));
    return typeOf(walker, node.field("type"));
  },
  // The grammar reads `f[T](x)` as a conversion.
  type_conversion_expression(node, walker) {
    const type = node.field("type");
    const operand = walker.passed(node.field("operand"));
    const [name, args] = type?.type === "generic_type" ? type.children : [];
    if (!name) return typeOf(walker, type);
    const [root = "", ...rest] = name.text.split(".");
    const typeArgs = args?.children.map((item) => typeOf(walker, item));
    return walker.out.call(rest.reduce<Expr>(member, root), name.end - 1, [operand], undefined, typeArgs);
  },
  composite_literal(node, walker) {
    const type = typeOf(walker, node.field("type"));
    if (Array.isArray(type) && type[0] === Op.Instance) walker.out.reference(type[1], node.start);
    walker.visit(node.field("body"));
    return type;
  },
};

const statements: Handlers<State> = {
  "block if_statement for_statement expression_switch_statement expression_case default_case communication_case": (
    node,
    walker,
  ) => void walker.block(() => walker.children(node) && null),
  "short_var_declaration receive_statement"(node, walker) {
    const names = node.field("left")?.children ?? [];
    const right = node.field("right");
    const values = valuesOf(
      walker,
      right?.type === "expression_list" ? right.children : right ? [right] : [],
      names.length,
    );
    if (!node.has(":=")) return;
    for (const [position, { text }] of names.entries()) {
      // A name that this scope already has is assigned to, and keeps its type.
      if (names.length > 1 && walker.out.scope.bindings.slice(-MOST_LOCALS).some(([name]) => name === text)) continue;
      noteGroup(walker, text, right?.children[position], () => walker.out.bind(text, values[position] ?? null, LOCAL));
    }
  },
  "return_statement assignment_statement"(node, walker) {
    for (const list of node.children) {
      for (const item of list.children) list.role === "left" ? walker.visit(item) : walker.passed(item);
    }
  },
  range_clause(node, walker) {
    const items = walker.visit(node.field("right"));
    const values = [member(items, "@key"), indexed(items)];
    const names = node.has(":=") ? (node.field("left")?.children ?? []) : [];
    for (const [position, { text }] of names.entries()) walker.out.bind(text, values[position] ?? null, LOCAL);
  },
  type_switch_statement(node, walker) {
    walker.block(() => {
      walker.visit(node.field("initializer"));
      const subject = walker.out.here(walker.visit(node.field("value")));
      const alias = node.field("alias")?.text;
      for (const clause of node.children.filter(({ type }) => type.endsWith("_case"))) {
        const types = clause.fields("type");
        walker.block(() => {
          if (alias) walker.out.bind(alias, types.length === 1 ? typeOf(walker, types[0]) : subject, LOCAL);
          return walker.visit(clause.child("statement_list"));
        });
      }
      return null;
    });
  },
};

function call(node: SyntaxNode, walker: GoWalker): Expr {
  const { out } = walker;
  const written = node.field("function");
  // `f[T](a, b)` may come as a call of an index expression.
  const target =
    written?.type === "index_expression" && /^[\w.]+\[(?:\*[\w.]+|[A-Z]\w*)\]$/.test(written.text)
      ? written.children[0]
      : written;
  const items = node.field("arguments")?.children ?? [];
  const callee = walker.visit(target);
  if (callee === "make" || callee === "new") {
    for (const item of items.slice(1)) walker.visit(item);
    return typeOf(walker, items[0]);
  }
  const args = out.within(routeCall(walker, node, target, items), () => items.map((item) => walker.passed(item)));
  noteHandover(walker, callee, items);
  if (callee === "append") return args[0] ?? null;
  const typeArgs = node.field("type_arguments")?.children.map((item) => typeOf(walker, item));
  return out.call(callee, (target?.end ?? node.end) - 1, args, undefined, typeArgs);
}

const handlers = handlerTable(expressions, statements, declarations);

export const extract = withGrammar("go", (root, out) => {
  const clause = root.child("package_clause");
  const name = clause?.children[0]?.text ?? "";
  out.dormant = !isBuiltByDefault(out.path, out.text.slice(0, clause?.start));
  const folder = posix.dirname(out.path);
  out.scope.namespace = folder + (name.endsWith("_test") ? " test" : "");
  if (!/^main$|_test$/.test(name) && name !== packageName(folder)) {
    out.open("block", undefined, (scope) => Object.assign(scope, { namespace: renamedPackage(name) }));
  }
  new Walker<State>(out, handlers, { groups: new Set() }).children(root);
});
