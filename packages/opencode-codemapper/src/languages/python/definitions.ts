import { builtin, element, invoke, lastName, made, scopeValue, slot, staticOf, THIS, union } from "../expressions.ts";
import { CALL_MEMBER, type Expr, Flag } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import { routeText } from "../tree-sitter/text.ts";
import type { Handlers, Walker } from "../tree-sitter/walker.ts";
import { annotation } from "./annotations.ts";
import { decoratorEndpoints, noteRouter } from "./endpoints.ts";

export interface State {
  /** The file's `TypeVar`s, with their bounds. */
  typeVariables: Map<string, Expr>;
  /** Whether the file lists Django's routes. */
  isUrlconf: boolean;
  /** The symbols of the top-level variables, each of which may be assigned many times. */
  globals: Map<string, number>;
  /** The symbols that began with `@overload`. */
  overloads: number[];
  /** Inside a method: the name of its first parameter, and its class's scope. */
  self?: { name: string; scope: number } | undefined;
  returns?: Expr[] | undefined;
  yields?: Expr[] | undefined;
  catching?: boolean;
  inComprehension?: boolean;
}

export type PythonWalker = Walker<State>;

const MOST_RETURNS = 4;
const TYPE_ALIAS = /^_?[A-Z]\w*[a-z]\w* = (?:(?:\w+\.)?(?:[A-Z][a-z]+|list|dict|set|tuple|type)\[|[\w.]+ \|)/;

/** What each special method says of its class, given what the method returns. */
const PROTOCOLS = new Map<string, [member: string, value: (method: Expr) => Expr]>([
  ["__call__", [CALL_MEMBER, (method) => method]],
  ["__enter__", ["@enter", (method) => method]],
  ["__aenter__", ["@enter", (method) => method]],
  ["__getitem__", ["@index", invoke]],
  ["__next__", ["@element", invoke]],
  ["__iter__", ["@element", (method) => element(invoke(method))]],
  ["__aiter__", ["@element", (method) => element(invoke(method))]],
]);

export const definitions: Handlers<State> = {
  function_definition: (node, walker) => defineFunction(walker, node, node, []),
  class_definition: (node, walker) => defineClass(walker, node, node, []),
  decorated_definition(node, walker) {
    const inner = node.children.at(-1);
    const decorators = node.children.slice(0, -1).flatMap(({ children }) => children[0] ?? []);
    if (inner) (inner.type === "class_definition" ? defineClass : defineFunction)(walker, inner, node, decorators);
  },
  assignment(node, walker) {
    const { out } = walker;
    const [left] = node.children;
    const right = node.field("right");
    if (!left) return null;
    const isGlobal = left.type === "identifier" && out.nearest("function", "class") === 0;
    const name = isGlobal ? left.text : "";
    const known = isGlobal && walker.state.globals.has(name);
    const signature = isGlobal && !known ? node.textBefore(right).replace(/\s*=\s*$/, "") : undefined;
    if (signature)
      walker.state.globals.set(name, out.symbol(name, "static", node, { signature, exported: isPublic(name) }));
    const symbol = walker.state.globals.get(name);
    const { mark } = out.routes;
    const value = out.within(symbol, () => walker.passed(right));
    const declared = node.field("type");
    const isAlias = isGlobal && (declared ? declared.text.endsWith("TypeAlias") : TYPE_ALIAS.test(node.text));
    assign(walker, left, annotation(walker, isAlias ? right : declared) ?? value, symbol);
    out.routes.constant(routeText(right));
    if (isGlobal) out.routes.adopt(mark, name);
    if (right?.type === "call") noteCall(walker, left, right);
    return value;
  },
};

const isPublic = (name: string) => !name.startsWith("_");

function noteCall(walker: PythonWalker, name: SyntaxNode, { children: [callee, list] }: SyntaxNode): void {
  const args = list?.children ?? [];
  const called = (callee?.children[1] ?? callee)?.text ?? "";
  noteRouter(walker, name, called, args);
  if (called !== "TypeVar") return;
  const bound = args.find((item) => item.field("name")?.text === "bound")?.field("value");
  walker.state.typeVariables.set(name.text, annotation(walker, bound));
}

/** Binds the names in the target of an assignment. */
export function assign(walker: PythonWalker, target: SyntaxNode, value: Expr, symbol?: number): void {
  const { out, state } = walker;
  if (target.type === "identifier") {
    // Blocks are scopes here only to hold what `isinstance` proves.
    const scope = state.inComprehension ? out.current : out.nearest("function", "class");
    out.bind(target.text, value, out.scopeAt(scope).kind === "class" ? Flag.Value : 0, symbol, scope);
    if (scope !== out.current) out.bind(target.text, value, Flag.Ordered, symbol);
  } else if (target.type === "attribute") {
    const [object, name] = target.children;
    if (name && state.self && object?.text === state.self.name)
      out.bind(name.text, value, Flag.Outward, undefined, state.self.scope);
    else walker.visit(object);
  } else if (/pattern|tuple|list/.test(target.type)) {
    for (const [position, item] of target.children.entries()) assign(walker, item, slot(value, position));
  } else walker.visit(target);
}

function decorate(walker: PythonWalker, symbol: number, decorators: SyntaxNode[]): void {
  const { out } = walker;
  out.within(symbol, () => {
    for (const decorator of decorators) out.reference(walker.visit(decorator), decorator.end - 1);
  });
}

/** Declares the type variables that a head uses, unless a scope around it already has. */
function declareGenerics(walker: PythonWalker, node: SyntaxNode, head: string): void {
  const { out, state } = walker;
  for (const parameter of node.field("type_parameters")?.children ?? []) {
    const [name, bound] = parameter.children[0]?.children ?? [];
    out.generic((name ?? parameter).text, annotation(walker, bound));
  }
  if (!state.typeVariables.size) return;
  const outer = out.scopeAt(out.nearest("class")).generics;
  for (const name of new Set(head.match(/\w+/g))) {
    if (state.typeVariables.has(name) && !outer?.includes(name))
      out.generic(name, state.typeVariables.get(name) ?? null);
  }
}

const headOf = (node: SyntaxNode) => node.textBefore(node.field("body")).replace(/:\s*(?:#[^\n]*(?:\n\s*|$))*$/, "");

function defineClass(walker: PythonWalker, node: SyntaxNode, whole: SyntaxNode, decorators: SyntaxNode[]): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const home = out.nearest("function", "class");
  const signature = headOf(node);
  const owner = out.scopeAt(home).kind === "class" ? out.symbols[out.caller]?.name : undefined;
  const symbol = out.symbol(name, "class", whole, { signature, owner, exported: home === 0 && isPublic(name) });
  decorate(walker, symbol, decorators);
  const index = out.open("class", symbol, () => {
    declareGenerics(walker, node, /Generic\[.*/s.exec(signature)?.[0] ?? signature);
    for (const base of node.field("superclasses")?.children ?? []) {
      const type =
        base.type === "call"
          ? made(walker.visit(base))
          : base.type === "keyword_argument"
            ? null
            : annotation(walker, base);
      if (type !== null && !/^(?:Generic|Protocol|ABC)$/.test(lastName(type) ?? "")) out.add("bases", type);
    }
    walker.using({ self: undefined }, () => walker.children(node.field("body")));
  });
  out.bind(name, scopeValue(index), 0, symbol, home);
}

function defineFunction(walker: PythonWalker, node: SyntaxNode, whole: SyntaxNode, decorators: SyntaxNode[]): void {
  const { out } = walker;
  const name = node.field("name")?.text ?? "";
  const home = out.nearest("function", "class");
  const isMethod = out.scopeAt(home).kind === "class";
  const marks = decorators.map((decorator) => decorator.text).join(" ");
  const signature = headOf(node);
  const details = {
    signature,
    owner: isMethod ? out.symbols[out.caller]?.name : undefined,
    exported: home === 0 && isPublic(name),
    test: name.startsWith("test") && /(?:^|\/)tests?[^/]*(?:\/|\.py)|_test\.py$/.test(out.path),
  };
  const previous = out.scopeAt(home).bindings.at(-1);
  const overloaded = previous?.[0] === name && previous[4] === walker.state.overloads.at(-1) ? previous[4] : undefined;
  const symbol = out.extend(overloaded, whole) ?? out.symbol(name, isMethod ? "method" : "function", whole, details);
  const isOverload = /\boverload\b/.test(marks);
  if (isOverload) walker.state.overloads.push(symbol);
  decorate(walker, symbol, decorators);
  const receiver =
    !isMethod || /\bstaticmethod\b/.test(marks)
      ? undefined
      : /\bclassmethod\b/.test(marks) || name === "__new__"
        ? staticOf(THIS)
        : THIS;
  const index = out.open("function", symbol, (scope) => {
    declareGenerics(walker, node, signature);
    const first = bindParameters(walker, node.field("parameters"), receiver);
    const self = receiver && first ? { name: first, scope: home } : walker.state.self;
    const seen = { returns: [] as Expr[], yields: [] as Expr[] };
    walker.using({ self, ...seen }, () => walker.children(node.field("body")));
    const inferred = seen.yields.length
      ? builtin("Iterator", union(seen.yields.slice(0, MOST_RETURNS)))
      : union(seen.returns.slice(0, MOST_RETURNS));
    const result = annotation(walker, node.field("return_type")) ?? inferred;
    if (result !== null)
      scope.returns = /contextmanager\b/.test(marks) ? builtin("ContextManager", element(result)) : result;
  });
  const value = scopeValue(index);
  if (/\.(?:setter|deleter)\b/.test(marks)) return;
  if (/property\b/.test(marks)) {
    out.bind(name, invoke(value), 0, undefined, home);
    return;
  }
  const [special, meaning] = (isMethod && PROTOCOLS.get(name)) || [];
  if (special && meaning && !isOverload) out.bind(special, meaning(value), 0, undefined, home);
  const flags = (name === "__init__" ? Flag.Constructor : 0) | (/\babstractmethod\b/.test(marks) ? Flag.Abstract : 0);
  out.bind(name, value, flags, symbol, home);
  decoratorEndpoints(walker, decorators, name);
}

/** Gives the name of the first parameter. `receiver` is its value, in a method. */
export function bindParameters(walker: PythonWalker, list: SyntaxNode | undefined, receiver: Expr | undefined) {
  const { out } = walker;
  const types: Expr[] = [];
  let first: string | undefined;
  let required = 0;
  for (const node of list?.children ?? []) {
    const pattern = node.type === "identifier" || node.type.endsWith("splat_pattern") ? node : node.children[0];
    const name = (pattern?.children[0] ?? pattern)?.text;
    if (!pattern || !name) continue;
    const declared = annotation(walker, node.field("type"));
    const fallback = node.field("value");
    const value = declared ?? walker.passed(fallback);
    if (declared !== null) walker.passed(fallback);
    if (pattern.type === "list_splat_pattern") out.bind(name, builtin("list", declared));
    else if (pattern.type === "dictionary_splat_pattern") out.bind(name, builtin("dict", null, declared));
    else if (receiver && first === undefined) out.bind(name, receiver);
    else {
      out.bind(name, value, Flag.Value);
      types.push(declared);
      if (!fallback) required = types.length;
    }
    first ??= name;
  }
  if (types.some((type) => type !== null))
    Object.assign(out.scope, { parameters: types, arity: [required, types.length] });
  return first;
}
