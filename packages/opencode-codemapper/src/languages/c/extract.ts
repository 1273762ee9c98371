import type { Builder } from "../builder.ts";
import { flattenConditionals } from "../conditionals.ts";
import { awaited, builtin, element, indexed, instance, member, scopeValue, THIS, union } from "../expressions.ts";
import { type Expr, Op, Via } from "../facts.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { declarations, declareNames } from "./declarations.ts";
import { type CWalker, declareParameters, type State } from "./functions.ts";
import { blankMacros } from "./macros.ts";
import { nameOf, stepsOf, typeArguments, typeOf, unwrap } from "./type-names.ts";

const expressions: Handlers<State> = {
  "identifier qualified_identifier template_function": (node) => nameOf(stepsOf(node)),
  this: () => THIS,
  "string_literal concatenated_string raw_string_literal": () => builtin("string"),
  char_literal: () => builtin("char"),
  "true false": () => builtin("bool"),
  number_literal: ({ text }) => builtin(text.includes(".") ? "double" : "int"),
  parenthesized_expression: (node, walker) => walker.children(node),
  pointer_expression: (node, walker) => (node.has("*") ? awaited(walker.children(node)) : walker.children(node)),
  field_expression(node, walker) {
    const object = walker.visit(node.field("argument"));
    return member(node.has("->") ? awaited(object) : object, stepsOf(node.field("field")).at(-1) ?? "");
  },
  subscript_expression: ({ children }, walker) => indexed(children.map((part) => walker.visit(part))[0] ?? null),
  conditional_expression: ({ children }, walker) => union(children.map((part) => walker.visit(part)).slice(1)),
  cast_expression: (node, walker) => [walker.visit(node.field("value")), typeOf(node.field("type"))][1],
  "assignment_expression initializer_pair"({ children }, walker) {
    for (const target of children.slice(0, -1)) walker.visit(target);
    return walker.passed(children.at(-1));
  },
  initializer_list: (node, walker) => void argumentsOf(node, walker),
  "new_expression compound_literal_expression": (node, walker) =>
    construct(
      typeOf(node.field("type")),
      node,
      argumentsOf(node.field("arguments") ?? node.field("value"), walker),
      walker,
    ),
  call_expression(node, walker) {
    const written = node.field("function");
    const named = written?.field("field") ?? written;
    const callee = walker.visit(written);
    const args = argumentsOf(node.field("arguments"), walker);
    // The grammars cannot tell the cast `(Byte)(x)` from a call.
    if (written?.type === "parenthesized_expression" && typeof callee === "string") return instance(callee);
    const typeArgs = typeArguments(named);
    const name = stepsOf(named).at(-1) ?? "";
    if (typeArgs.length > 0 && name.endsWith("_cast")) return typeArgs[0];
    if (typeArgs.length > 0 && /^make_(unique|shared)$/.test(name))
      return builtin("shared_ptr", construct(typeArgs[0] ?? null, node, args, walker));
    return walker.out.call(callee, (named ?? node).start, args, Via.Call, typeArgs);
  },
  field_initializer({ children: [name, list], start }, walker) {
    const args = argumentsOf(list, walker);
    // A member's name has no symbol, so only a base class gives an edge.
    const steps = stepsOf(name);
    if (/^[A-Z]/.test(steps.at(-1) ?? "")) walker.out.call(nameOf(steps), start, args, Via.New);
  },
  lambda_expression(node, walker) {
    const index = walker.out.open("function", undefined, (scope) => {
      declareParameters(node.field("declarator"), walker, scope);
      const returns: Expr[] = [];
      walker.using({ returns }, () => walker.visit(node.field("body")));
      scope.returns = union(returns);
    });
    return scopeValue(index);
  },
};

const statements: Handlers<State> = {
  "compound_statement for_statement"(node, walker) {
    // At the top level, a block is what is left of something that the grammar could not read.
    if (walker.out.inFunction) walker.block(() => walker.children(node));
    else walker.children(node);
  },
  ERROR(node, walker) {
    // Most errors are a macro's missing semicolon or stray word, which lose no definition and no call.
    walker.out.syntaxErrors ||= /[({]/.test(node.text);
    walker.children(node);
  },
  catch_clause(node, walker) {
    walker.out.open("block", undefined, (scope) => {
      declareParameters(node, walker, { ...scope });
      walker.visit(node.field("body"));
    });
  },
  for_range_loop(node, walker) {
    walker.block(() => {
      const { name, type } = unwrap(node.field("declarator"), typeOf(node.field("type")));
      const items = walker.visit(node.field("right"));
      declareNames(name, type ?? element(items), walker);
      return walker.visit(node.field("body"));
    });
  },
  return_statement: (node, walker) => void walker.state.returns.push(walker.out.here(walker.passed(node.children[0]))),
};

const argumentsOf = (list: SyntaxNode | undefined, walker: CWalker): Expr[] =>
  list?.children.map((item) => walker.passed(item)) ?? [];

function construct(type: Expr, node: SyntaxNode, args: Expr[], { out }: CWalker): Expr {
  if (Array.isArray(type) && type[0] === Op.Instance) out.call(type[1], node.start, args, Via.New);
  return type;
}

const handlers = handlerTable(expressions, statements, declarations);

function walk(root: SyntaxNode, out: Builder): void {
  out.scope.namespace = "";
  out.syntaxErrors = root.type === "ERROR";
  new Walker<State>(out, handlers, { generics: [], returns: [], extensions: new Map() }).children(root);
}

const prepare = (text: string): string => blankMacros(flattenConditionals(text));
const [c, cpp] = [withGrammar("c", walk, prepare), withGrammar("cpp", walk, prepare)];

/** A `.h` file may be in either language, and the C++ grammar reads nearly all of C. */
export const extract = (out: Builder) => (out.path.endsWith(".c") ? c : cpp)(out);
