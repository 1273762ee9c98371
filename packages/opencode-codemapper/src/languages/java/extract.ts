import {
  builtin,
  element,
  imported,
  indexed,
  instance,
  invoke,
  member,
  parameterOf,
  SUPER,
  scopeValue,
  staticOf,
  THIS,
  union,
} from "../expressions.ts";
import { type Expr, Flag, Op, Via } from "../facts.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { anonymousClass, declarations, type JavaWalker, LOCAL, type State } from "./declarations.ts";
import { qualified, typeOf, withDimensions } from "./type-names.ts";

const STRING = builtin("String");
const BOOLEAN = builtin("boolean");

const expressions: Handlers<State> = {
  identifier: (node) => node.text,
  this: () => THIS,
  super: () => SUPER,
  string_literal: () => STRING,
  character_literal: () => builtin("char"),
  null_literal: () => builtin("null"),
  "true false": () => BOOLEAN,
  "decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal": (node) =>
    builtin(/l$/i.test(node.text) ? "long" : "int"),
  decimal_floating_point_literal: (node) => builtin(/f$/i.test(node.text) ? "float" : "double"),
  class_literal: (node, walker) => builtin("Class", typeOf(walker, node.children[0])),
  "parenthesized_expression unary_expression update_expression expression_statement": (node, walker) =>
    walker.children(node),
  field_access(node, walker) {
    const [object] = node.children;
    const name = node.field("field");
    if (name?.type === "this") return instance(qualified(object?.text ?? ""));
    if (/^(?:com|org|net|io|java|javax)(?:\.[a-z]\w*)+\.[A-Z]\w*$/.test(node.text)) return qualified(node.text);
    return member(walker.visit(object), name?.text ?? "");
  },
  array_access: ({ children }, walker) => indexed(children.map((part) => walker.visit(part))[0] ?? null),
  assignment_expression: ({ children }, walker) => children.map((part) => walker.visit(part))[0],
  binary_expression(node, walker) {
    const sides = node.children.map((side) => walker.visit(side));
    const operator = walker.out.text.slice(node.children[0]?.end, node.children[1]?.start).trim();
    if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return BOOLEAN;
    return sides.includes(STRING) ? STRING : sides[0];
  },
  ternary_expression({ children }, walker) {
    const [, ...options] = children.map((part) => walker.visit(part));
    return union(options.filter((_, at) => children[at + 1]?.type !== "null_literal"));
  },
  cast_expression(node, walker) {
    walker.visit(node.field("value"));
    return typeOf(walker, node.field("type"));
  },
  instanceof_expression(node, walker) {
    walker.visit(node.field("left"));
    walker.visit(node.field("pattern"));
    const name = node.field("name");
    if (name) walker.out.bind(name.text, typeOf(walker, node.field("right")), LOCAL);
    return BOOLEAN;
  },
  array_creation_expression(node, walker) {
    walker.children(node);
    const depth = node
      .fields("dimensions")
      .reduce((sum, part) => sum + (part.type === "dimensions" ? part.text.split("[").length - 1 : 1), 0);
    return withDimensions(typeOf(walker, node.field("type")), "[".repeat(depth));
  },
  method_invocation(node, walker) {
    const object = node.field("object");
    const name = node.field("name");
    // In `Base.super.run()`, the object is a type.
    const receiver =
      object?.type !== "super" && node.child("super") ? instance(object?.text ?? null) : walker.visit(object);
    const callee = object ? member(receiver, name?.text ?? "") : (name?.text ?? null);
    const typeArgs = node.field("type_arguments")?.children.map((type) => typeOf(walker, type));
    return walker.out.call(callee, name?.start ?? node.start, argumentsOf(walker, node), Via.Call, typeArgs);
  },
  object_creation_expression(node, walker) {
    const written = node.field("type");
    if (node.children[0] !== written) walker.visit(node.children[0]);
    const type = typeOf(walker, written);
    const [, name = null, ...typeArgs] = Array.isArray(type) && type[0] === Op.Instance ? type : [];
    const made = walker.out.call(
      staticOf(name),
      written?.start ?? node.start,
      argumentsOf(walker, node),
      Via.New,
      typeArgs,
    );
    const body = node.child("class_body");
    return body ? anonymousClass(walker, body, type) : typeArgs.length ? type : made;
  },
  explicit_constructor_invocation(node, walker) {
    const callee = node.field("constructor")?.type === "super" ? SUPER : staticOf(walker.state.owner ?? null);
    walker.out.call(callee, node.start, argumentsOf(walker, node), Via.New);
  },
  lambda_expression(node, walker) {
    const { out, state } = walker;
    const list = node.field("parameters");
    const index = out.open("function", undefined, (scope, own) => {
      const parameters = list?.type === "identifier" ? [list] : (list?.children ?? []);
      if (state.expected) scope.expected = state.expected;
      scope.parameters = parameters.map(() => null);
      for (const [position, parameter] of parameters.entries()) {
        const type = typeOf(walker, parameter.field("type")) ?? parameterOf(own, position);
        out.bind((parameter.field("name") ?? parameter).text, type, LOCAL);
      }
      const returns: Expr[] = [];
      const value = walker.using({ returns, result: null, expected: null }, () => walker.visit(node.field("body")));
      scope.returns = value ?? returns[0] ?? null;
    });
    return scopeValue(index);
  },
  method_reference(node, walker) {
    const { out } = walker;
    const [object] = node.children;
    const name = node.children.length > 1 && !node.has("new") ? node.children.at(-1)?.text : undefined;
    const type = object?.type.includes("type") ? staticOf(typeOf(walker, object)) : walker.visit(object);
    const target = name === undefined ? type : member(type, name);
    out.reference(target, node.end - 1);
    return scopeValue(out.open("function", undefined, (scope) => Object.assign(scope, { returns: invoke(target) })));
  },
};

const statements: Handlers<State> = {
  "block for_statement switch_block catch_clause try_with_resources_statement": (node, walker) =>
    void walker.block(() => walker.children(node) && null),
  enhanced_for_statement(node, walker) {
    walker.block(() => {
      const items = walker.visit(node.field("value"));
      walker.out.bind(node.field("name")?.text ?? "", typeOf(walker, node.field("type")) ?? element(items), LOCAL);
      return walker.visit(node.field("body")) && null;
    });
  },
  "resource catch_formal_parameter type_pattern record_pattern_component"(node, walker) {
    const name = node.field("name") ?? node.child("identifier");
    const value = walker.visit(node.field("value"));
    const type = node.children.find(({ type }) => type !== "modifiers");
    if (name && name !== type) walker.out.bind(name.text, typeOf(walker, type) ?? value, LOCAL);
  },
  return_statement(node, walker) {
    const value = walker.using({ expected: walker.state.result }, () => walker.children(node));
    walker.state.returns?.push(walker.out.here(value));
  },
  package_declaration(node, { out }) {
    out.scope.namespace = node.children.at(-1)?.text ?? "";
  },
  import_declaration(node, { out }) {
    const dotted = node.children[0]?.text ?? "";
    if (node.child("asterisk")) out.add("opens", /\.[A-Z]/.test(dotted) ? qualified(dotted) : imported(dotted));
    else out.bind(dotted.slice(dotted.lastIndexOf(".") + 1), qualified(dotted), Flag.Alias | Flag.Private);
  },
};

function argumentsOf(walker: JavaWalker, node: SyntaxNode): Expr[] {
  return walker.using(
    { expected: null },
    () => node.field("arguments")?.children.map((item) => walker.visit(item)) ?? [],
  );
}

const handlers = handlerTable(expressions, statements, declarations);

export const extract = withGrammar("java", (root, out) => {
  out.scope.namespace = "";
  new Walker<State>(out, handlers, { result: null, expected: null, usesLombok: out.text.includes("lombok.") }).children(
    root,
  );
});
