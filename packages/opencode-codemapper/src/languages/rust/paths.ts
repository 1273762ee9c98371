import {
  allOf,
  builtin,
  imported,
  instance,
  invoke,
  lastName,
  member,
  scopeIn,
  scopeValue,
  staticOf,
  THIS,
  tuple,
} from "../expressions.ts";
import { type Expr, Op, Via } from "../facts.ts";
import type { SyntaxNode } from "../tree-sitter/syntax-node.ts";
import type { RustWalker } from "./items.ts";

/** The first name of a path that goes on. */
export function pathRoot({ out, state }: RustWalker, name: string): Expr {
  if (name === "crate") return imported("crate");
  if (name === "Self") return staticOf(THIS);
  const own = out.nearest("module");
  if (name === "self") return scopeValue(own);
  if (name !== "super") return name;
  return state.modules.length ? scopeValue(state.modules.at(-1)?.parent ?? 0) : imported("super");
}

/** `path::name`. What comes before `::` is a type or a module, even where a variable has the same name. */
export function extendPath(walker: RustWalker, path: Expr, name: string): Expr {
  if (name !== "super")
    return member(
      Array.isArray(path) && path[0] !== Op.Member && path[0] !== Op.Instance ? path : staticOf(path),
      name,
    );
  if (Array.isArray(path) && path[0] === Op.Import) return imported(`${path[1]}/super`);
  const outer = walker.state.modules.find(({ scope }) => scope === scopeIn(path));
  return outer ? scopeValue(outer.parent) : imported("super");
}

export function pathOf(walker: RustWalker, node: SyntaxNode | undefined): Expr {
  if (!node) return null;
  switch (node.type) {
    case "scoped_identifier":
    case "scoped_type_identifier": {
      const before = node.field("path");
      const name = node.field("name")?.text ?? "";
      return before ? extendPath(walker, pathOf(walker, before), name) : name;
    }
    case "generic_type":
    case "generic_type_with_turbofish":
    case "bracketed_type":
      return staticOf(typeOf(walker, node));
    default:
      return pathRoot(walker, node.text);
  }
}

/** Variants are written like calls, but no code runs. */
export function callValue(walker: RustWalker, callee: Expr, offset: number, args: Expr[], typeArgs?: Expr[]): Expr {
  const name = lastName(callee) ?? "";
  if (name === "Some" || name === "Ok") return builtin(name === "Ok" ? "Result" : "Option", args[0] ?? null);
  if (name === "Err") return null;
  const owner = Array.isArray(callee) && callee[0] === Op.Member && /^[A-Z]/.test(name) ? callee[1] : undefined;
  if (owner === undefined || /^[a-z]/.test(lastName(owner) ?? ""))
    return walker.out.call(callee, offset, args, Via.Call, typeArgs);
  walker.out.reference(owner, offset);
  return invoke(callee);
}

/** A reference is taken for what it refers to. */
export function typeOf(walker: RustWalker, node: SyntaxNode | undefined): Expr {
  const of = (inner: SyntaxNode | undefined) => typeOf(walker, inner);
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return node.text === "Self" ? THIS : node.text === "_" ? null : instance(node.text);
    case "primitive_type":
      return builtin(node.text);
    case "scoped_type_identifier":
    case "scoped_identifier":
      return instance(pathOf(walker, node));
    case "generic_type":
    case "generic_type_with_turbofish": {
      const args = node.field("type_arguments")?.children.filter(({ type }) => type !== "lifetime");
      return instance(pathOf(walker, node.field("type")), args?.map(of));
    }
    case "reference_type":
    case "pointer_type":
    case "type_binding":
    case "qualified_type":
    case "higher_ranked_trait_bound":
      return of(node.field("type"));
    case "abstract_type":
    case "dynamic_type":
      return of(node.field("trait"));
    case "bracketed_type":
      return of(node.children[0]);
    case "bounded_type":
    case "trait_bounds":
      return allOf(node.children.map(of));
    case "array_type":
      return builtin(node.field("length") ? "array" : "slice", of(node.field("element")));
    case "tuple_type":
      return node.children.length === 1 ? of(node.children[0]) : tuple(node.children.map(of));
    case "function_type": {
      const index = walker.out.open("function", undefined, (scope) => {
        scope.parameters =
          node.field("parameters")?.children.map((item) => of(item.field("pattern") ? item.field("type") : item)) ?? [];
        scope.returns = of(node.field("return_type"));
      });
      return scopeValue(index);
    }
    default:
      return null;
  }
}
