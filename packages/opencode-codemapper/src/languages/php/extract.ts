import { element, indexed, instance, member, SUPER, staticOf, THIS, union } from "../expressions.ts";
import { type Expr, Via } from "../facts.ts";
import { inNamespace } from "../namespaces.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, stringValue, Walker } from "../tree-sitter/walker.ts";
import { declarations, type PhpWalker, type State } from "./declarations.ts";
import { documented, nameOf, typeOf } from "./type-names.ts";

const expressions: Handlers<State> = {
  variable_name: ({ text }) => (text === "$this" ? THIS : text),
  "name qualified_name relative_name": ({ text }) => nameOf(text),
  relative_scope: ({ text }) => (text.toLowerCase() === "parent" ? SUPER : staticOf(THIS)),
  "parenthesized_expression clone_expression argument array_element_initializer": (node, walker) =>
    walker.children(node),
  "member_access_expression nullsafe_member_access_expression": (node, walker) =>
    member(walker.visit(node.field("object")), `$${node.field("name")?.text}`),
  "scoped_property_access_expression class_constant_access_expression": ({ children: [scope, name] }, walker) =>
    name?.text === "class" ? walker.visit(scope) : member(walker.visit(scope), name?.text ?? ""),
  subscript_expression: ({ children }, walker) => indexed(children.map((part) => walker.visit(part))[0] ?? null),
  conditional_expression: ({ children }, walker) => union(children.map((part) => walker.visit(part)).slice(-2)),
  binary_expression(node, walker) {
    const sides = node.children.map((side) => walker.visit(side));
    const [subject, type = null] = sides;
    // From here on, the variable may have the members of the class that it is tested for.
    if (typeof subject === "string" && node.has("instanceof"))
      walker.out.bind(subject, union([subject, instance(type)]));
    return node.has("??") ? union(sides) : null;
  },
  /** `[$this, 'save']` and `[Repo::class, 'save']` are callables. */
  array_creation_expression({ children }, walker) {
    const [holder = null] = children.map((item) => walker.visit(item));
    const method = children.length === 2 ? stringValue(children[1]?.children[0]) : undefined;
    if (holder !== null && method) walker.out.reference(member(holder, method), children[1]?.start ?? 0);
  },
  function_call_expression(node, walker) {
    const written = node.field("function");
    // `\count` is written for speed, and may be the language's own.
    const global = written?.type === "qualified_name" ? /^\\(\w+)$/.exec(written.text)?.[1] : undefined;
    return call(node, walker, global ?? walker.visit(written), node);
  },
  "member_call_expression nullsafe_member_call_expression scoped_call_expression"(node, walker) {
    const name = node.field("name");
    const receiver = walker.visit(node.field("object") ?? node.field("scope"));
    return call(node, walker, name?.type === "name" ? member(receiver, name.text) : null, name ?? node);
  },
  object_creation_expression(node, walker) {
    const [type] = node.children;
    if (type?.type === "anonymous_class") return walker.visit(type);
    const callee = /^(self|static)$/i.test(type?.text ?? "") ? (walker.state.owner ?? null) : walker.visit(type);
    return call(node, walker, callee, node, Via.New);
  },
  assignment_expression(node, walker) {
    const { out } = walker;
    const target = node.field("left");
    const assigned = walker.visit(node.field("right"));
    const value = documented(out, node, "var") ?? assigned;
    if (target?.type === "variable_name") out.bind(target.text, value);
    else if (target?.field("object")?.text !== "$this") walker.visit(target);
    else if (value !== null) out.bind(`$${target.field("name")?.text}`, value, 0, undefined, out.nearest("class"));
    return value;
  },
  foreach_statement(node, walker) {
    const [items, pattern, ...body] = node.children;
    const variable = pattern?.type === "pair" ? pattern.children[1] : pattern;
    walker.out.bind(variable?.text.replace("&", "") ?? "", element(walker.visit(items)));
    for (const statement of body) walker.visit(statement);
  },
  catch_clause(node, walker) {
    walker.out.bind(node.field("name")?.text ?? "", typeOf(node.field("type")?.text));
    walker.visit(node.field("body"));
  },
  return_statement: (node, walker) => void walker.state.returns.push(walker.out.here(walker.children(node))),
};

function call(node: SyntaxNode, walker: PhpWalker, callee: Expr, name: SyntaxNode, via: Via = Via.Call): Expr {
  const written = node.child("arguments");
  // `save(...)` makes a closure.
  if (written?.child("variadic_placeholder")) return walker.out.call(callee, name.start, [], Via.Reference) && null;
  return walker.out.call(
    callee,
    name.start,
    written?.children.map((argument) => walker.visit(argument)),
    via,
  );
}

const handlers = handlerTable(expressions, declarations);

export const extract = withGrammar("php", (root, out) => {
  out.scope.namespace = "";
  const walker = new Walker<State>(out, handlers, { returns: [] });
  // `namespace A;` holds what follows it, up to the next.
  const sections: { head?: SyntaxNode; nodes: SyntaxNode[] }[] = [{ nodes: [] }];
  for (const node of root.children) {
    if (node.type === "namespace_definition") sections.push({ head: node, nodes: node.fields("body") });
    else sections.at(-1)?.nodes.push(node);
  }
  for (const { head, nodes } of sections) {
    const visit = () => nodes.map((node) => walker.visit(node));
    if (head) inNamespace(out, head.field("name")?.text.replaceAll("\\", ".") ?? "", visit);
    else visit();
  }
});
