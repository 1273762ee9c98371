import {
  awaited,
  builtin,
  element,
  imported,
  indexed,
  instance,
  invoke,
  member,
  SUPER,
  scopeValue,
  slot,
  staticOf,
  tuple,
  union,
} from "../expressions.ts";
import { type Expr, Flag } from "../facts.ts";
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, Walker } from "../tree-sitter/walker.ts";
import { annotation } from "./annotations.ts";
import { assign, bindParameters, definitions, type PythonWalker, type State } from "./definitions.ts";
import { routeCall } from "./endpoints.ts";

const STRING = builtin("str");
const EXITS = /^(?:return|raise|continue|break)_statement$/;

const expressions: Handlers<State> = {
  identifier: (node) => node.text,
  attribute({ children: [object, attribute] }, walker) {
    const [value, name] = [walker.visit(object), attribute?.text ?? ""];
    return name === "__class__" ? classOf(value) : member(value, name);
  },
  call,
  string(node, walker) {
    if (/^r?[ft]/i.test(walker.out.text.slice(node.start, node.start + 2))) walker.children(node);
    return STRING;
  },
  subscript({ children: [object, ...keys] }, walker) {
    const value = walker.visit(object);
    for (const key of keys) walker.visit(key);
    if (keys[0]?.type === "slice") return value;
    return keys[0]?.type === "integer" ? slot(value, Number(keys[0].text)) : indexed(value);
  },
  parenthesized_expression: (node, walker) => walker.children(node),
  await: (node, walker) => awaited(walker.children(node)),
  keyword_argument: (node, walker) => void walker.passed(node.children[1]),
  "tuple expression_list": (node, walker) => tuple(node.children.map((item) => walker.passed(item)).slice(0, 8)),
  "list set": (node, walker) => builtin(node.type, union(node.children.map((item) => walker.passed(item)).slice(0, 3))),
  dictionary: (node, walker) => builtin("dict", null, walker.children(node)),
  pair({ children: [key, value] }, walker) {
    walker.visit(key);
    return walker.passed(value);
  },
  boolean_operator: ({ children: [left, right] }, walker) =>
    union([walker.visit(left), guarded(walker, left, () => walker.visit(right))]),
  conditional_expression({ children: [yes, test, no] }, walker) {
    walker.visit(test);
    return union([guarded(walker, test, () => walker.visit(yes)), walker.visit(no)]);
  },
  named_expression({ children: [name, value] }, walker) {
    const result = walker.visit(value);
    if (name) assign(walker, name, result);
    return result;
  },
  "list_comprehension set_comprehension generator_expression dictionary_comprehension"(node, walker) {
    const [body, ...clauses] = node.children;
    const item = walker.block(() =>
      walker.using({ inComprehension: true }, () => {
        for (const clause of clauses) walker.visit(clause);
        return walker.visit(body);
      }),
    );
    return body?.type === "pair" ? builtin("dict", null, item) : builtin("list", item);
  },
  lambda(node, walker) {
    const { out } = walker;
    const index = out.open("function", undefined, (scope) => {
      bindParameters(walker, node.field("parameters"), undefined);
      scope.returns = walker.visit(node.field("body"));
    });
    return scopeValue(index);
  },
  yield(node, walker) {
    const value = walker.children(node);
    walker.state.yields?.push(walker.out.here(node.has("from") ? element(value) : value));
  },
};

const statements: Handlers<State> = {
  return_statement(node, walker) {
    const value = walker.passed(node.children[0]);
    if (value !== null) walker.state.returns?.push(walker.out.here(value));
  },
  "for_statement for_in_clause"(node, walker) {
    const [target, items, ...rest] = node.children;
    if (target) assign(walker, target, element(walker.visit(items)));
    for (const part of rest) walker.visit(part);
  },
  as_pattern({ children: [source, target] }, walker) {
    const value = walker.visit(source);
    const name = target?.children[0] ?? target;
    if (name) assign(walker, name, walker.state.catching ? instance(value) : invoke(member(value, "@enter")));
  },
  except_clause(node, walker) {
    for (const part of node.children) walker.using({ catching: part.type !== "block" }, () => walker.visit(part));
  },
  "if_statement elif_clause"({ children: [test, body, ...rest] }, walker) {
    walker.visit(test);
    guarded(walker, test, () => walker.visit(body));
    for (const part of rest) walker.visit(part);
    if (test?.type === "not_operator" && EXITS.test(body?.children.at(-1)?.type ?? ""))
      narrow(walker, test.children[0]);
  },
  assert_statement(node, walker) {
    walker.children(node);
    narrow(walker, node.children[0]);
  },
  import_statement({ children }, { out }) {
    for (const item of children) {
      const alias = item.field("alias")?.text;
      const module = alias ? (item.field("name")?.text ?? "") : (item.text.split(".")[0] ?? "");
      out.bind(alias ?? module, imported(module), Flag.Alias, undefined, out.nearest("function"));
    }
  },
  import_from_statement({ children: [source, ...items] }, { out }) {
    const module = imported(source?.text ?? "");
    for (const item of items) {
      if (item.type === "wildcard_import") {
        out.add("opens", module, 0);
        out.add("reexports", module, 0);
        continue;
      }
      const name = (item.field("name") ?? item).text;
      out.bind(item.field("alias")?.text ?? name, member(module, name), Flag.Alias, undefined, out.nearest("function"));
    }
  },
};

/** A class is looked up by a type's name, so this goes by way of a tuple, whose items are values. */
const classOf = (value: Expr): Expr => staticOf(slot(tuple([value]), 0));

function call(node: SyntaxNode, walker: PythonWalker): Expr {
  const { out } = walker;
  const [target, list] = node.children;
  const callee = walker.visit(target);
  if (callee === "super") return SUPER;
  const items = list?.type === "argument_list" ? list.children : list ? [list] : [];
  const walk = () => items.map((item) => walker.passed(item));
  const args = routeCall(walker, node, callee, items, walk) ?? walk();
  const name = typeof callee === "string" || target?.type === "attribute" ? (target?.children[1]?.text ?? callee) : "";
  if (callee === "type" && items.length === 1) return classOf(args[0] ?? null);
  if (name === "cast" && items.length === 2) return annotation(walker, items[0]);
  while (args.at(-1) === null) args.pop();
  return out.call(callee, (target?.end ?? node.end) - 1, args);
}

/** The variable and the type of `isinstance(variable, Type)`, alone or before an `and`. */
function proof(walker: PythonWalker, test: SyntaxNode | undefined): [string, Expr] | undefined {
  if (test?.type === "boolean_operator" && test.has("and")) {
    return proof(walker, test.children[1]) ?? proof(walker, test.children[0]);
  }
  if (test?.type !== "call" || !walker.out.text.startsWith("isinstance(", test.start)) return undefined;
  const [subject, type] = test.children[1]?.children ?? [];
  if (subject?.type !== "identifier" || !type) return undefined;
  return [subject.text, union((type.type === "tuple" ? type.children : [type]).map((one) => annotation(walker, one)))];
}

function guarded(walker: PythonWalker, test: SyntaxNode | undefined, walk: () => Expr): Expr {
  const proven = proof(walker, test);
  if (!proven) return walk();
  return walker.block(() => {
    walker.out.bind(...proven, Flag.Data);
    return walk();
  });
}

function narrow(walker: PythonWalker, test: SyntaxNode | undefined): void {
  const proven = walker.out.inFunction && proof(walker, test);
  if (proven) walker.out.bind(...proven, Flag.Data);
}

const handlers = handlerTable(expressions, statements, definitions);

export { condense } from "./condense.ts";

export const extract = withGrammar("python", (root, out) => {
  new Walker<State>(out, handlers, {
    typeVariables: new Map(),
    isUrlconf: /urlpatterns|rest_framework.*routers/.test(out.text),
    globals: new Map(),
    overloads: [],
  }).children(root);
});
