import type { AssignmentExpression } from "oxc-parser";
import { instance, made, member, scopeIn, scopeValue, staticOf, THIS } from "../expressions.ts";
import { type Expr, Flag, MODULE_MEMBER } from "../facts.ts";
import { documentedType } from "./jsdoc.ts";
import { dottedNames, functionIn, unwrap } from "./syntax.ts";
import type { Walker } from "./walker.ts";

/** Assignments declare things too: CommonJS exports, methods on prototypes and objects, and fields of `this`. */
export function assignment(walker: Walker, node: AssignmentExpression): Expr {
  const { out, fields } = walker;
  const names = dottedNames(node.left);
  const [root = "", second] = names;
  const name = names.at(-1) ?? "";
  const target = names.join(".");
  if (target === "module.exports") return commonExport(walker, node, MODULE_MEMBER);
  if (target === `exports.${name}` || target === `module.exports.${name}`) return commonExport(walker, node, name);
  const holder = walker.holders.get(`${out.current} ${root}`);
  const onPrototype = second === "prototype" && names.length === 3;
  // Inside a function, most assignments to members only change values.
  const declares = holder !== undefined && (out.current === 0 || !!functionIn(node.right));
  if (declares && (onPrototype || (names.length === 2 && second !== "prototype"))) {
    return addMember(walker, node, membersOf(walker, holder), { owner: root, name, isStatic: !onPrototype });
  }
  const left = names.length && !walker.typed ? null : walker.visit(node.left);
  const type = walker.typed && functionIn(node.right) ? left : undefined;
  const assigned = walker.passed(node.right, { name, type });
  const value = (root === "this" ? documentedType(walker, node.right) : undefined) ?? assigned;
  if (holder !== undefined && target === `${root}.prototype`) out.add("bases", value, membersOf(walker, holder));
  if (root === "this" && names.length === 2 && fields && (fields.untyped?.has(name) ?? !isBinding(node))) {
    if (value !== null) out.bind(name, value, 0, undefined, fields.scope);
  } else if (names.length === 1 && value !== null) {
    // `let store;` takes its type from what is assigned to it.
    for (let index = out.current; index >= 0; index = out.scopeAt(index).parent) {
      const binding = walker.unset.get(`${index} ${name}`);
      if (binding && binding[1] === null) binding[1] = out.here(value);
    }
  }
  return value;
}

const isBinding = ({ right }: AssignmentExpression) =>
  right.type === "CallExpression" && dottedNames(right.callee).at(-1) === "bind";

function commonExport(walker: Walker, node: AssignmentExpression, name: string): Expr {
  const { out } = walker;
  walker.format = "commonjs";
  const written = functionIn(node.right);
  const inner = unwrap(node.right);
  const kind = written ? "function" : inner.type === "ClassExpression" ? "class" : undefined;
  const ownName = "id" in inner && inner.id?.type === "Identifier" ? inner.id.name : "default";
  const shown = name === MODULE_MEMBER ? ownName : name;
  const signature = out.text.slice(node.start, written?.body?.start ?? node.left.end);
  const isAlias =
    dottedNames(inner).length > 0 || (name === MODULE_MEMBER && !kind) || inner.type === "AssignmentExpression";
  // Compilers first set each export to `void 0`.
  if (inner.type === "UnaryExpression") return null;
  const symbol = isAlias ? undefined : out.symbol(shown, kind ?? "static", node, { signature, exported: true });
  const context = {
    name: kind || name !== MODULE_MEMBER ? shown : undefined,
    symbol: kind && symbol,
    self: scopeValue(0),
  };
  const value = out.within(symbol, () => walker.visit(node.right, context));
  for (const key of name === MODULE_MEMBER ? [name, "default"] : [name]) {
    out.bind(key, value, Flag.Outward | (isAlias ? Flag.Alias : 0), symbol, 0);
  }
  return value;
}

/** The scope that takes the members assigned to an object, class or function. */
export function membersOf({ out }: Walker, holder: number): number {
  const scope = out.scopeAt(holder);
  if (scope.kind !== "function") return holder;
  if (!scope.bases) {
    const prototype = out.open("class", undefined, () => {});
    out.scopeAt(prototype).parent = scope.parent;
    scope.bases = [instance(scopeValue(prototype))];
  }
  return scopeIn((scope.bases[0] as Expr[])[1]) as number;
}

/** Node's `inherits(Child, Parent)`. */
export function inherit(walker: Walker, [child, parent = null]: Expr[]): void {
  const { out } = walker;
  const holder = walker.holders.get(`${out.current} ${child}`);
  if (holder !== undefined) out.add("bases", made(parent), membersOf(walker, holder));
}

function addMember(
  walker: Walker,
  node: AssignmentExpression,
  scope: number,
  { owner, name, isStatic }: { owner: string; name: string; isStatic: boolean },
): Expr {
  const { out, fields } = walker;
  const { current } = out;
  const written = functionIn(node.right);
  const signature = out.text.slice(node.start, written?.body?.start ?? node.left.end);
  const symbol = written && out.symbol(name, "method", node, { owner, signature });
  const isObject = out.scopeAt(scope).kind === "object";
  const self = isObject ? scopeValue(scope) : isStatic ? staticOf(THIS) : THIS;
  out.current = scope;
  walker.fields = walker.typed ? undefined : { scope, untyped: undefined };
  const declared = walker.typed && isObject ? out.scopeAt(scope).expected : undefined;
  const value = walker.visit(node.right, { name, symbol, self, type: declared && member(declared, name) });
  const alias = dottedNames(node.right).length ? Flag.Alias : 0;
  out.bind(name, value, alias | (isStatic && !isObject ? Flag.Static : 0), symbol);
  out.current = current;
  walker.fields = fields;
  return value;
}
