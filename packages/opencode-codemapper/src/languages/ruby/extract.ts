import {
  builtin,
  element,
  imported,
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
import { withGrammar } from "../tree-sitter/parse.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { type Handlers, handlerTable, stringValue, Walker } from "../tree-sitter/walker.ts";
import {
  attribute,
  declareLocal,
  declareParameters,
  defineAlias,
  defineReader,
  definitions,
  READERS,
  type RubyWalker,
  type State,
} from "./definitions.ts";

const LITERALS: Record<string, string> = {
  string: "String",
  hash: "Hash",
  regex: "Regexp",
  integer: "Numeric",
  float: "Numeric",
};
const VISIBILITY = /^(private|protected|public|module_function)$/;
/** Calls whose symbols name methods of the receiver. */
const NAMES_METHODS = /^((before|after|around)_\w+|validate|method|send|public_send|helper_method)$/;

const expressions: Handlers<State> = {
  [Object.keys(LITERALS).join(" ")]: (node, walker) => [walker.children(node), builtin(LITERALS[node.type] ?? "")][1],
  array: ({ children }, walker) => builtin("Array", children.map((item) => walker.visit(item))[0] ?? null),
  constant: ({ text }) => text,
  self: (_, { state }) => (state.singleton || !state.method ? staticOf(THIS) : THIS),
  instance_variable: ({ text }) => attribute(text.slice(1)),
  class_variable: ({ text }) => member(THIS, text),
  scope_resolution: (node, walker) =>
    member(node.field("scope") ? walker.visit(node.field("scope")) : imported(""), node.field("name")?.text ?? ""),
  "identifier super"(node, walker) {
    if (walker.state.locals.has(node.text)) return node.text;
    return VISIBILITY.test(node.text) ? null : send(walker, node, undefined, []);
  },
  "body_statement block_body parenthesized_statements begin then else"({ children }, walker) {
    const values = children.map((part) => walker.visit(part));
    return values[children.findLastIndex(({ type }) => type !== "rescue" && type !== "ensure")];
  },
  "conditional if unless": ({ children }, walker) => union(children.map((part) => walker.visit(part)).slice(1)),
  binary(node, walker) {
    const sides = node.children.map((side) => walker.visit(side));
    return node.has("||") ? union(sides) : null;
  },
  return: (node, walker) => void walker.state.returns.push(walker.out.here(walker.children(node.children[0]))),
  "assignment operator_assignment": (node, walker) => assign(node.field("left"), node, walker),
  exception_variable: ({ children: [name] }, walker) => declareLocal(walker, name?.text ?? "", null),
  for(node, walker) {
    declareLocal(walker, node.field("pattern")?.text ?? "", element(walker.children(node.field("value"))));
    walker.visit(node.field("body"));
  },
  "block do_block lambda": (node, walker) => closure(node, walker),
  block_argument({ children: [value] }, walker) {
    // `each(&:save)` calls a method of whatever is yielded.
    if (value?.type === "simple_symbol") walker.out.call(member(null, value.text.slice(1)), value.start);
    else walker.visit(value);
  },
  call(node, walker) {
    const method = node.field("method") ?? node;
    const receiver = node.field("receiver");
    const block = node.field("block");
    const written = node.field("arguments")?.children ?? [];
    if (!receiver && declaresSomething(node, method.text, written, walker)) return null;
    const target = receiver && walker.visit(receiver);
    for (const name of NAMES_METHODS.test(method.text) ? written.filter(({ type }) => type === "simple_symbol") : []) {
      walker.out.reference(member(receiver ? (target ?? null) : THIS, name.text.slice(1)), name.start);
    }
    const args = written.map((argument) => walker.visit(argument));
    if (block) args.push(closure(block, walker, /^(describe|context)$/.test(method.text) ? args[0] : undefined));
    return method === node ? null : send(walker, method, target, args);
  },
};

/** `receiver` is undefined if none is written, and null if nothing is known of it. */
function send({ out, state }: RubyWalker, method: SyntaxNode, receiver: Expr | undefined, args: Expr[]): Expr {
  const name = method.text;
  if (name === "super") return out.call(member(SUPER, state.method ?? ""), method.start, args);
  if (name === "class" && receiver !== undefined) return receiver === THIS ? staticOf(THIS) : null;
  if (name !== "new") {
    return out.call(receiver === undefined ? name : member(orForeign(receiver), name), method.start, args);
  }
  const ofSelf = receiver === undefined || (Array.isArray(receiver) && receiver[0] === Op.Static);
  return out.call(ofSelf ? (state.owner ?? null) : receiver, method.start, args, Via.New);
}

/** A constant that the project does not declare, such as `File`, is from outside it. */
const orForeign = (receiver: Expr): Expr =>
  /^[A-Z]/.test(lastName(receiver) ?? "") && !(Array.isArray(receiver) && receiver[0] !== Op.Member)
    ? union([receiver, instance(receiver)])
    : receiver;

/** Handles the calls that Ruby uses as declarations, and tells whether this was one. */
function declaresSomething(node: SyntaxNode, name: string, written: SyntaxNode[], walker: RubyWalker): boolean {
  const { out, state } = walker;
  const block = node.field("block");
  const code = block ?? written.find(({ type }) => type === "lambda");
  const title = stringValue(written[0]);
  const gives = READERS.get(name);
  if (/^(include|extend|prepend)$/.test(name) && out.scope.kind === "class") {
    for (const mixin of written)
      if (mixin.type !== "self") out.scope.bases = [instance(walker.visit(mixin)), ...(out.scope.bases ?? [])];
  } else if (name === "include" && out.current === 0) {
    markGlobalOpens(out);
    for (const mixin of written) out.add("reexports", walker.visit(mixin));
  } else if (gives) {
    for (const symbol of written) if (symbol.type === "simple_symbol") defineReader(symbol, walker, gives);
  } else if (name === "alias_method" && out.scope.kind === "class") {
    defineAlias(written, walker);
  } else if (code && /^(define_method|scope)$/.test(name) && state.owner && written[0]?.type === "simple_symbol") {
    const own = written[0].text.slice(1);
    const symbol = out.symbol(own, "method", node, { owner: state.owner });
    const singleton = name === "scope" || state.singleton;
    const value = out.within(symbol, () => walker.using({ method: own, singleton }, () => closure(code, walker)));
    out.bind(own, value, singleton ? Flag.Static : 0, symbol);
  } else if (block && !state.method && /^(it|specify|scenario|test|should)$/.test(name)) {
    out.within(out.symbol(title ?? name, "test", node), () => closure(block, walker));
  } else if (block && /^(let!?|subject)$/.test(name)) {
    out.bind(written[0]?.text.slice(1) ?? name, closure(block, walker));
  } else return false;
  return true;
}

/** `described` is the class that an RSpec group is about. */
function closure(node: SyntaxNode, walker: RubyWalker, described?: Expr): Expr {
  const { out, state } = walker;
  const index = out.open("function", undefined, (scope, own) => {
    walker.using({ locals: new Set(state.locals) }, () => {
      if (typeof described === "string" || (Array.isArray(described) && described[0] === Op.Member)) {
        walker.state.locals.add("described_class");
        out.bind("described_class", described, Flag.Alias);
      }
      declareParameters(node.field("parameters"), walker, (position) => parameterOf(own, position));
      scope.returns = walker.visit(node.field("body"));
    });
  });
  return scopeValue(index);
}

function assign(target: SyntaxNode | undefined, node: SyntaxNode, walker: RubyWalker): Expr {
  const { out, state } = walker;
  const isConstant = target?.type === "constant";
  const symbol = isConstant
    ? out.symbol(target.text, "static", node, { owner: state.owner, exported: true })
    : undefined;
  const value = out.within(symbol, () => walker.visit(node.field("right")));
  if (isConstant) out.bind(target.text, value, 0, symbol, out.nearest("module"));
  else if (target?.type === "identifier") declareLocal(walker, target.text, value);
  else if (target?.type === "left_assignment_list") declareParameters(target, walker);
  else if (target?.type === "call") {
    const method = target.field("method") ?? target;
    out.call(member(walker.visit(target.field("receiver")), `${method.text}=`), method.start, [value]);
  } else if (!target?.type.endsWith("_variable")) walker.visit(target);
  else if (value !== null) out.bind(target.text, value, 0, undefined, out.nearest("class"));
  return value;
}

const handlers = handlerTable(expressions, definitions);

export const extract = withGrammar("ruby", (root, out) => {
  out.scope.namespace = "";
  new Walker<State>(out, handlers, { singleton: false, locals: new Set(), returns: [] }).children(root);
});
