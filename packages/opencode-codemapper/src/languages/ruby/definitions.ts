import { builtin, imported, instance, made, member, scopeValue, THIS, union } from "../expressions.ts";
import { type Expr, Flag } from "../facts.ts";
import { currentKey, inNamespace, inScope, nestedKey } from "../namespaces.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { Handlers, Walker } from "../tree-sitter/walker.ts";

export interface State {
  owner?: string;
  /** The method being walked, which `super` calls in the base class. */
  method?: string;
  /** Whether `self` is the class. */
  singleton: boolean;
  /** A bare name is a call unless it is one of these. */
  locals: Set<string>;
  returns: Expr[];
}

export type RubyWalker = Walker<State>;

export const definitions: Handlers<State> = {
  "class module": defineClass,
  singleton_class: (node, walker) => void walker.using({ singleton: true }, () => walker.children(node.field("body"))),
  "method singleton_method"(node, walker) {
    const { out, state } = walker;
    const name = node.field("name")?.text ?? "";
    const singleton = node.type === "singleton_method" || state.singleton;
    const signature = out.text.slice(node.start, (node.field("parameters") ?? node.field("name"))?.end);
    const symbol = out.symbol(name, state.owner ? "method" : "function", node, { owner: state.owner, signature });
    const index = out.open("function", symbol, (scope) => {
      walker.using({ method: name, singleton, locals: new Set(), returns: [] }, () => {
        declareParameters(node.field("parameters"), walker);
        scope.returns = union([walker.visit(node.field("body")), ...walker.state.returns]);
      });
    });
    out.bind(name, scopeValue(index), singleton ? Flag.Static : name === "initialize" ? Flag.Constructor : 0, symbol);
  },
  alias: ({ children }, walker) => defineAlias(children, walker),
};

export function defineAlias([name, target]: SyntaxNode[], { out }: RubyWalker): void {
  if (name && target) out.bind(name.text.replace(/^:/, ""), member(THIS, target.text.replace(/^:/, "")), Flag.Alias);
}

export function declareLocal({ out, state }: RubyWalker, name: string, value: Expr): void {
  state.locals.add(name);
  out.bind(name, value, Flag.Data);
}

/** `line_item` is taken to be a `LineItem` if such a class is in sight. Ruby states no types, and this habit is strong. */
const namedAfter = (name: string): Expr =>
  made(name.replace(/(?:^|_)([a-z])/g, (_, letter: string) => letter.toUpperCase()));

/** A parameter's type comes from its default value, from what a block is `given`, or else from its name. */
export function declareParameters(
  list: SyntaxNode | undefined,
  walker: RubyWalker,
  given?: (position: number) => Expr,
): void {
  for (const [position, parameter] of list?.children.entries() ?? []) {
    const name = parameter.type === "identifier" ? parameter : parameter.field("name");
    if (!name) {
      declareParameters(parameter, walker);
      continue;
    }
    const stated = walker.visit(parameter.field("value")) ?? given?.(position) ?? null;
    declareLocal(walker, name.text, union([stated, namedAfter(name.text)]));
  }
}

export const attribute = (name: string): Expr => union([member(THIS, `@${name}`), namedAfter(name)]);

/** What each macro that declares a method by its symbol makes that method give. */
export const READERS = new Map<string, (name: string) => Expr>([
  ["attr_reader", attribute],
  ["attr_accessor", attribute],
  ["belongs_to", namedAfter],
  ["has_one", namedAfter],
  ["has_many", (name) => builtin("Array", namedAfter(name.replace(/ies$/, "y").replace(/s$/, "")))],
]);

/** `attr_reader :repo` */
export function defineReader(node: SyntaxNode, { out, state }: RubyWalker, gives: (name: string) => Expr): void {
  const name = node.text.slice(1);
  const symbol = out.symbol(name, "method", node, { owner: state.owner });
  const index = out.open("function", symbol, (scope) => Object.assign(scope, { returns: gives(name) }));
  out.bind(name, scopeValue(index), state.singleton ? Flag.Static : 0, symbol);
}

/** Constants go to a namespace, which any file may reopen, and methods to a class scope inside that. */
function defineClass(node: SyntaxNode, walker: RubyWalker): void {
  const { out } = walker;
  const steps = node.field("name")?.text.split("::") ?? [];
  const name = steps.pop() ?? "";
  const body = node.field("body");
  const superclass = node.field("superclass");
  const signature = out.text.slice(node.start, (superclass ?? node.field("name"))?.end);
  const symbol = out.symbol(name, "class", node, { signature, exported: true });
  const base = out.here(instance(walker.children(superclass)));
  // Hundreds of files may reopen a module only to put a class in it.
  const onlyNests = node.type === "module" && body?.children.every(({ type }) => type === "class" || type === "module");

  const define = (): void => {
    const key = nestedKey(currentKey(out), [name]);
    const whole = out.here(instance(name));
    let index = 0;
    inNamespace(out, key, () => {
      index = out.open("class", symbol, (scope) => {
        if (!onlyNests) scope.extends = whole;
        walker.using({ owner: name, singleton: false, locals: new Set() }, () => walker.children(body));
        scope.bases = [imported(key), ...(scope.bases ?? []), base];
      });
    });
    if (!onlyNests) out.bind(name, scopeValue(index), 0, symbol);
  };
  // The methods of the class around it are out of its reach.
  inScope(out, out.nearest("module"), () => {
    if (steps.length === 0) define();
    else inNamespace(out, nestedKey(steps[0] ? currentKey(out) : "", steps), define);
  });
}
