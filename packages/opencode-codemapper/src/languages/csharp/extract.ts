import type { Builder } from "../builder.ts";
import { flattenConditionals } from "../conditionals.ts";
import {
  awaited,
  builtin,
  element,
  imported,
  indexed,
  instance,
  lastName,
  member,
  parameterOf,
  SUPER,
  scopeValue,
  staticOf,
  THIS,
  union,
} from "../expressions.ts";
import { type Expr, Flag, Op, Via } from "../facts.ts";
import { markGlobalOpens } from "../global-opens.ts";
import { inNested } from "../namespaces.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { type CSharpWalker, declarations, LOCAL, type State } from "./declarations.ts";
import { bareName, nameOf, typeArguments, typeOf } from "./type-names.ts";

const expressions: Handlers<State> = {
  "identifier generic_name alias_qualified_name": (node, walker) => read(nameOf(node), node, walker),
  predefined_type: typeOf,
  "string_literal verbatim_string_literal raw_string_literal": () => builtin("string"),
  interpolated_string_expression: (node, walker) => [walker.children(node), builtin("string")][1],
  integer_literal: () => builtin("int"),
  real_literal: () => builtin("double"),
  boolean_literal: () => builtin("bool"),
  character_literal: () => builtin("char"),
  "parenthesized_expression postfix_unary_expression arrow_expression_clause": orThis,
  await_expression: (node, walker) => awaited(walker.children(node)),
  member_access_expression: (node, walker) =>
    read(member(receiverOf(node, walker), bareName(node.field("name"))), node, walker),
  conditional_access_expression(node, walker) {
    const receiver = receiverOf(node, walker);
    const name = node.child("member_binding_expression")?.field("name");
    return name ? read(member(receiver, bareName(name)), node, walker) : indexed(receiver);
  },
  element_access_expression(node, walker) {
    walker.visit(node.field("subscript"));
    return indexed(receiverOf(node, walker));
  },
  conditional_expression: ({ children }, walker) => union(children.map((part) => walker.visit(part)).slice(1)),
  binary_expression(node, walker) {
    const [left] = node.children.map((side) => walker.visit(side));
    return node.has("??") ? left : null;
  },
  assignment_expression(node, walker) {
    const target = walker.visit(node.field("left"));
    return walker.using({ expected: null }, () => walker.visit(node.field("right"))) ?? target;
  },
  "cast_expression as_expression"(node, walker) {
    walker.visit(node.field("value") ?? node.field("left"));
    return typeOf(node.field("type") ?? node.field("right"));
  },
  invocation_expression(node, walker) {
    const written = node.field("function");
    if (written?.text === "nameof") return builtin("string");
    const callee = walker.using({ expected: null }, () => walker.visit(written));
    const named = written?.child("member_binding_expression") ?? written;
    const offset = (named?.field("name") ?? named ?? node).start;
    return walker.out.call(callee, offset, argumentsOf(node, walker), Via.Call, typeArguments(named));
  },
  "object_creation_expression implicit_object_creation_expression"(node, walker) {
    const type = node.field("type") ? typeOf(node.field("type")) : walker.state.expected;
    const args = argumentsOf(node, walker);
    if (Array.isArray(type) && type[0] === Op.Instance) walker.out.call(staticOf(type[1]), node.start, args, Via.New);
    walker.using({ expected: null }, () => walker.visit(node.child("initializer_expression")));
    return type;
  },
  array_creation_expression: (node, walker) => [walker.children(node), typeOf(node.field("type"))][1],
  constructor_initializer: (node, walker) =>
    walker.out.call(
      node.has("base") ? SUPER : (walker.state.owner ?? null),
      node.start,
      argumentsOf(node, walker),
      Via.New,
    ),
  "lambda_expression anonymous_method_expression"(node, walker) {
    const { out } = walker;
    const list = node.field("parameters");
    const parameters = list?.type === "implicit_parameter" ? [list] : (list?.children ?? []);
    const index = out.open("function", undefined, (scope, own) => {
      scope.parameters = parameters.map((parameter, position) => {
        const type = typeOf(parameter.field("type"));
        out.bind((parameter.field("name") ?? parameter).text, type ?? parameterOf(own, position), LOCAL);
        return type;
      });
      scope.returns = walker.using({ result: null, expected: null }, () => walker.visit(node.children.at(-1)));
    });
    return scopeValue(index);
  },
};

const statements: Handlers<State> = {
  "block for_statement using_statement catch_clause switch_section switch_expression_arm": (node, walker) =>
    void walker.block(() => walker.using({ expected: null }, () => walker.children(node))),
  foreach_statement(node, walker) {
    walker.block(() => {
      const items = walker.visit(node.field("right"));
      walker.out.bind(node.field("left")?.text ?? "", typeOf(node.field("type")) ?? element(items), LOCAL);
      return walker.visit(node.field("body"));
    });
  },
  "declaration_pattern declaration_expression catch_declaration"(node, { out }) {
    const name = node.field("name");
    if (name) out.bind(name.text, typeOf(node.field("type")), LOCAL);
  },
  return_statement: (node, walker) => void walker.using({ expected: walker.state.result }, () => walker.children(node)),
  namespace_declaration: (node, walker) =>
    inNested(walker.out, stepsOf(node), () => walker.children(node.field("body"))),
  using_directive(node, { out }) {
    const alias = node.field("name");
    const target = node.children.at(-1);
    const isGlobal = node.has("global");
    if (isGlobal) markGlobalOpens(out);
    if (alias) return out.bind(alias.text, nameOf(target), Flag.Alias | (isGlobal ? 0 : Flag.Private));
    const opened = node.has("static") ? nameOf(target) : imported(target?.text.replace(/^global::|\s/g, "") ?? "");
    out.add("opens", opened);
    if (isGlobal) out.add("reexports", opened);
  },
  attribute_list: () => null,
};

const stepsOf = (namespace: SyntaxNode): string[] => namespace.field("name")?.text.split(/\s*\.\s*/) ?? [];

/** Naming a property runs its code, and naming a method hands it on. Both are capitalised by convention. */
function read(value: Expr, node: SyntaxNode, { out }: CSharpWalker): Expr {
  if (node.role !== "function" && /^[A-Z]/.test(lastName(value) ?? "")) out.reference(value, node.end - 1);
  return value;
}

/** `this` and `base` are bare keywords in the grammar, so they show as a missing child. */
function orThis(node: SyntaxNode, walker: CSharpWalker): Expr {
  return node.children.length > 0 ? walker.children(node) : THIS;
}

function receiverOf(node: SyntaxNode, walker: CSharpWalker): Expr {
  const written = node.field("expression") ?? node.field("condition");
  if (!written) return node.has("base") ? SUPER : THIS;
  const value = walker.visit(written);
  // A capitalised name that nothing binds is a type from outside the project, such as `Assert`.
  return typeof value === "string" && /^[A-Z]/.test(value) ? union([value, instance(value)]) : value;
}

function argumentsOf(node: SyntaxNode, walker: CSharpWalker): Expr[] {
  const written = node.child("argument_list")?.children ?? [];
  return walker.using({ expected: null }, () =>
    written.map(({ children }) => (children.length ? walker.visit(children.at(-1)) : THIS)),
  );
}

const handlers = handlerTable(expressions, statements, declarations);

function walk(root: SyntaxNode, out: Builder): void {
  out.scope.namespace = "";
  const walker = new Walker<State>(out, handlers, { result: null, expected: null });
  const line = root.child("file_scoped_namespace_declaration");
  const visitFrom = (from: number, to: number) => root.children.slice(from, to).map((node) => walker.visit(node));
  const split = line ? root.children.indexOf(line) : root.children.length;
  visitFrom(0, split);
  if (line) inNested(out, stepsOf(line), () => visitFrom(split + 1, root.children.length));
}

export const extract = withGrammar("c-sharp", walk, flattenConditionals);
