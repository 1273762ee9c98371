import type { Class, ClassElement, Node, ObjectExpression } from "oxc-parser";
import { expectedOf, invoke, made, member, scopeValue, staticOf, THIS } from "../expressions.ts";
import { type Expr, Flag, type Text } from "../facts.ts";
import { annotation, namedType, typeArguments, typeParameters } from "./annotations.ts";
import { overloadOf } from "./declarations.ts";
import { mountRow } from "./endpoints.ts";
import { functionValue } from "./functions.ts";
import { documentedType } from "./jsdoc.ts";
import { controllerPrefix, nestEndpoints } from "./nest.ts";
import { functionIn, keyName, memberName, routeText } from "./syntax.ts";
import type { Context, Walker } from "./walker.ts";

export function classValue(walker: Walker, node: Class, symbol: number | undefined, name: string | undefined): Expr {
  const { out, self, fields } = walker;
  const owner = name ?? node.id?.name;
  const own = symbol ?? (node.id ? out.symbol(node.id.name, "class", node) : undefined);
  const index = out.open("class", own, (_, scope) => {
    for (const decorator of node.decorators) walker.visit(decorator);
    typeParameters(walker, node.typeParameters);
    if (node.superClass)
      out.add("bases", made(walker.visit(node.superClass), typeArguments(walker, node.superTypeArguments)));
    // A mixin, as in `extends Timestamped(Base)`, builds on the class that it is given.
    for (let base: Node | null | undefined = node.superClass; base?.type === "CallExpression"; ) {
      base = base.arguments[0];
      if (base?.type === "Identifier" && /^[A-Z]/.test(base.name)) out.add("bases", made(base.name));
    }
    for (const type of node.implements ?? []) out.add("bases", namedType(walker, type.expression, type.typeArguments));
    const untyped = node.body.body.flatMap((item) =>
      item.type === "PropertyDefinition" && !item.typeAnnotation ? (keyName(item.key, item.computed) ?? []) : [],
    );
    walker.fields = { scope, untyped: walker.typed ? new Set(untyped) : undefined };
    const prefix = controllerPrefix(node);
    for (const item of node.body.body) classMember(walker, item, owner, prefix);
  });
  Object.assign(walker, { self, fields });
  // A class expression's own name is seen only from inside, but no other binding of it is likely beside it.
  if (node.type === "ClassExpression" && node.id && node.id.name !== name) {
    out.bind(node.id.name, scopeValue(index), Flag.Private, own);
  }
  return scopeValue(index);
}

function classMember(walker: Walker, node: ClassElement, owner: string | undefined, prefix: Text | undefined): void {
  const { out } = walker;
  if (node.type === "TSIndexSignature") {
    out.bind("@index", annotation(walker, node.typeAnnotation));
    return;
  }
  const self = node.type === "StaticBlock" || node.static ? staticOf(THIS) : THIS;
  walker.self = self;
  if (node.type === "StaticBlock") return void out.open("block", undefined, () => walker.statements(node.body));
  const name = memberName(node, out.text);
  if (node.computed) walker.visit(node.key);
  const flags = node.static ? Flag.Static : 0;
  const isMethod = "kind" in node;
  const written = isMethod ? node.value : functionIn(node.value);
  const earlier = isMethod ? overloadOf(walker, name, flags) : undefined;
  const signature =
    written && out.text.slice(node.decorators.at(-1)?.end ?? node.start, written.body?.start ?? node.end);
  const symbol = written && (out.extend(earlier, node) ?? out.symbol(name, "method", node, { owner, signature }));
  out.within(symbol, () => node.decorators.map((decorator) => walker.visit(decorator)));
  if (prefix !== undefined) nestEndpoints(out, prefix, node.decorators, name);
  if (!isMethod) {
    const type = node.typeAnnotation
      ? annotation(walker, node.typeAnnotation)
      : documentedType(walker, node.value ?? node);
    const value = walker.visit(node.value, { name, symbol, type, self });
    out.bind(name, type === undefined ? value : type, flags, symbol);
    return;
  }
  const value = functionValue(walker, node.value, { symbol, self });
  if (node.kind === "get") out.bind(name, invoke(value), flags);
  else if (node.kind !== "set" && (earlier === undefined || !node.value.body)) {
    const role = node.kind === "constructor" ? Flag.Constructor : 0;
    out.bind(name, value, flags | role | (node.value.body ? 0 : Flag.Abstract), symbol);
  }
  // Signatures that an implementation follows are overloads, not abstract.
  if (earlier !== undefined && node.value.body) {
    for (const binding of out.scope.bindings) if (binding[4] === earlier) binding[2] &= ~Flag.Abstract;
  }
}

export function objectValue(walker: Walker, node: ObjectExpression, context: Context = {}): Expr {
  const { out } = walker;
  if (walker.routers.size) mountRow(walker, node);
  const index = out.open("object", undefined, (scope, own) => {
    if (context.type) scope.expected = context.type;
    for (const property of node.properties) {
      if (property.type === "SpreadElement") {
        scope.bases = [walker.visit(property.argument), ...(scope.bases ?? [])];
        continue;
      }
      const name = keyName(property.key, property.computed);
      if (name === undefined) walker.visit(property.key);
      const written = functionIn(property.value);
      // Callbacks in the options of a call belong to the function that makes the call.
      const isCallback =
        context.isArgument && (out.symbols[out.caller]?.kind === "endpoint" || (out.inFunction && !property.method));
      const named = name !== undefined && written && !isCallback;
      const signature = named ? out.text.slice(property.start, written.body?.start) : undefined;
      const symbol = named ? out.symbol(name, "method", property, { owner: context.name, signature }) : undefined;
      const expected = context.type ?? (context.isArgument ? expectedOf(own) : undefined);
      const type = expected && name !== undefined ? member(expected, name) : undefined;
      const inner = { name, symbol, type, self: scopeValue(own), isArgument: !!context.isArgument };
      const value = walker.passed(property.value, inner);
      if (name === undefined || property.kind === "set") continue;
      const alias = property.value.type === "Identifier" || property.value.type === "MemberExpression";
      if (property.kind === "get") out.bind(name, invoke(value));
      else if (value !== null) out.bind(name, value, alias ? Flag.Alias | (walker.typed ? Flag.Holder : 0) : 0, symbol);
      if (value !== null) out.routes.constant(routeText(property.value));
    }
  });
  return scopeValue(index);
}
