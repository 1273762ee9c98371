import { instance, scopeValue, union } from "../expressions.ts";
import { type Expr, Flag, NEW_MEMBER, type Scope, type SymbolFact } from "../facts.ts";
import { currentKey, inNested, inScope } from "../namespaces.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { Walker } from "../tree-sitter/walker.ts";
import { TITLED_TEST } from "./macros.ts";
import { type Declarator, nameOf, stepsOf, typeOf, unwrap } from "./type-names.ts";

export interface State {
  owner?: string;
  /** The parameters of the `template` line before the declaration being walked. */
  generics: string[];
  /** Inside an unnamed namespace. */
  hidden?: boolean;
  returns: Expr[];
  /** The scope that holds this file's out-of-line members, for each class. */
  extensions: Map<string, number>;
}

export type CWalker = Walker<State>;

const TEST_MACRO = /^(TYPED_)?TEST(_[FP])?$/;

/** What a subscript and an arrow give, under the names that the resolver asks for. */
const YIELDING_OPERATORS = new Map([
  ["operator[]", "@index"],
  ["operator->", "@await"],
]);

/** A header's `static` belongs to every file that includes it. */
export function isPrivate({ out, state }: CWalker, node: SyntaxNode): boolean {
  const isStatic = node.children.some(({ type, text }) => type === "storage_class_specifier" && text === "static");
  return (state.hidden === true || (isStatic && out.scope.kind !== "class")) && /\.c\w*$|\+$/i.test(out.path);
}

export function declareParameters(signature: SyntaxNode | undefined, { out }: CWalker, scope: Scope): void {
  const list = signature?.field("parameters");
  const written =
    list?.children.filter(({ type, text }) => type.endsWith("parameter_declaration") && text !== "void") ?? [];
  scope.parameters = written.map((parameter) => {
    const { name, type } = unwrap(parameter.field("declarator"), typeOf(parameter.field("type")));
    if (name) out.bind(name.text, type, Flag.Value);
    return type;
  });
  const required = written.filter(({ type }) => type === "parameter_declaration").length;
  const variadic = list?.text.includes("...");
  if (variadic || required < written.length) scope.arity = [required, variadic ? -1 : written.length];
}

/** A function with or without a body. One named `Class::method` is put among that class's members. */
export function declareFunction(node: SyntaxNode, declarator: Declarator, walker: CWalker): void {
  const { out, state } = walker;
  const steps = stepsOf(declarator.name);
  const name = steps.pop() ?? "";
  if (TEST_MACRO.test(name) && !node.field("type")) {
    const [suite = "", title] = declarator.signature?.field("parameters")?.children.map(({ text }) => text) ?? [];
    // The body is a method of a class that derives from the fixture.
    out.open("class", undefined, () => {
      out.add("bases", instance(suite));
      out.open("function", out.symbol(`${suite}.${title}`, "test", node), () => walker.visit(node.field("body")));
    });
  } else if (TITLED_TEST.test(name) && !node.field("type")) {
    const head = out.text.slice(node.start, node.field("body")?.start);
    const title = /"(.*?)"/.exec(head)?.[1] ?? /\(\s*(\w+)/.exec(head)?.[1] ?? name;
    out.open("function", out.symbol(title, "test", node), () => walker.visit(node.field("body")));
  } else if (steps.length === 0) declareHere(node, name, declarator, walker);
  else {
    const key = `${currentKey(out)} ${steps}`;
    const type = out.here(instance(nameOf(steps)));
    // The qualifier may be a class or a namespace, so the scope serves as both.
    const open = () => {
      const namespace = currentKey(out);
      state.extensions.set(
        key,
        out.open("class", undefined, (scope) => Object.assign(scope, { extends: type, namespace })),
      );
    };
    if (!state.extensions.has(key)) inNested(out, steps, open);
    walker.using({ owner: steps.at(-1) }, () =>
      inScope(out, state.extensions.get(key) ?? 0, () => declareHere(node, name, declarator, walker)),
    );
  }
}

function declareHere(node: SyntaxNode, name: string, { signature, type }: Declarator, walker: CWalker): void {
  const { out, state } = walker;
  const owner = out.scope.kind === "class" ? state.owner : undefined;
  const body = node.field("body");
  const initializers = node.child("field_initializer_list");
  const hidden = isPrivate(walker, node);
  const head = node.textBefore(initializers ?? body).replace(/;$/, "");
  const symbol = out.symbol(name, owner ? "method" : "function", node, { owner, signature: head, exported: !hidden });
  const yields = YIELDING_OPERATORS.get(name);
  if (owner && type && yields) out.bind(yields, type);
  const isPure = /=\s*0$/.test(head);
  if (node.type !== "function_definition" && !isPure) {
    // Left unbound, so that calls go to the definition.
    (out.symbols[symbol] as SymbolFact).prototype = true;
    return;
  }
  const index = out.open("function", symbol, (scope) => {
    for (const generic of state.generics) out.generic(generic, null);
    declareParameters(signature, walker, scope);
    const returns: Expr[] = [];
    walker.using({ returns, generics: [] }, () => [initializers, body].map((part) => walker.visit(part)));
    scope.returns = type ?? typeOf(signature?.child("trailing_return_type")?.children[0]) ?? union(returns);
  });
  if (name === owner) out.bind(NEW_MEMBER, scopeValue(index), Flag.Constructor, symbol);
  else
    out.bind(name, scopeValue(index), Flag.Value | (hidden ? Flag.Private : 0) | (isPure ? Flag.Abstract : 0), symbol);
}
