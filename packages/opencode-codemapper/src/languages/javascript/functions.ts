import type { ArrowFunctionExpression, Function as FunctionNode, Node } from "oxc-parser";
import { awaited, builtin, element, instance, parameterOf, scopeValue, union } from "../expressions.ts";
import { type Expr, Flag, type Scope } from "../facts.ts";
import { annotation, typeParameters } from "./annotations.ts";
import { membersOf } from "./assignments.ts";
import { bindPattern } from "./declarations.ts";
import { noteRouterParameter } from "./endpoints.ts";
import { documented } from "./jsdoc.ts";
import { dottedNames } from "./syntax.ts";
import type { Context, Walker } from "./walker.ts";

type Signature = Pick<FunctionNode, "params" | "typeParameters" | "returnType">;

const MOST_RETURNS = 4;

/** A function type, which binds no parameters. */
export function signatureValue(walker: Walker, node: Signature): Expr {
  return scopeValue(walker.out.open("function", undefined, (scope) => head(walker, node, scope)));
}

export function functionValue(
  walker: Walker,
  node: FunctionNode | ArrowFunctionExpression,
  context: Context = {},
): Expr {
  const { out, self, result, fields } = walker;
  const index = out.open("function", context.symbol, (scope, own) => {
    if (context.type) scope.expected = context.type;
    if (node.type !== "ArrowFunctionExpression") {
      walker.self = context.self ?? null;
      if (context.self === undefined) walker.fields = undefined;
    }
    if (context.isConstructor) {
      walker.fields = { scope: membersOf(walker, own), untyped: undefined };
      walker.self = instance(scopeValue(walker.fields.scope));
    }
    if (node.type === "FunctionExpression" && node.id)
      out.bind(node.id.name, scopeValue(own), Flag.Value, context.symbol);
    const contextual = context.isArgument || context.type;
    const docs = walker.typed || context.isArgument ? undefined : documented(out, node.start);
    head(walker, node, scope, (pattern, type, position) => {
      const [name = `@${position}`] = dottedNames(pattern.type === "AssignmentPattern" ? pattern.left : pattern);
      const described = docs?.get(name);
      const given = described ?? (type === undefined && contextual ? parameterOf(own, position) : type);
      if (pattern.type === "Identifier" && pattern.name === "this") walker.self = type ?? null;
      else bindPattern(walker, pattern, given ?? null, 0);
    });
    const declared = scope.returns ?? null;
    walker.result = { declared: node.async ? awaited(declared) : declared, seen: [], yielded: [] };
    if (node.body?.type === "BlockStatement") walker.statements(node.body.body);
    else if (node.body) walker.returns(node.body);
    if (node.returnType) return;
    if (node.generator) {
      scope.returns = builtin("Generator", union(walker.result.yielded.slice(0, MOST_RETURNS)));
      return;
    }
    const described = docs?.get("@returns") ?? null;
    const seen = union([described, ...walker.result.seen.slice(0, MOST_RETURNS)]);
    if (node.async || seen !== null) scope.returns = node.async ? builtin("Promise", awaited(seen)) : seen;
  });
  Object.assign(walker, { self, result, fields });
  return scopeValue(index);
}

/** Records the parameters and the result. `bind` gets undefined for a parameter that has no annotation. */
function head(
  walker: Walker,
  node: Signature,
  scope: Scope,
  bind?: (pattern: Node, type: Expr | undefined, position: number) => void,
): void {
  typeParameters(walker, node.typeParameters);
  const parameters: Expr[] = [];
  let required = 0;
  let variadic = false;
  for (const parameter of node.params) {
    if (bind) for (const decorator of parameter.decorators ?? []) walker.visit(decorator);
    const pattern = parameter.type === "TSParameterProperty" ? parameter.parameter : parameter;
    const target = pattern.type === "AssignmentPattern" ? pattern.left : pattern;
    const type = target.typeAnnotation ? annotation(walker, target.typeAnnotation) : undefined;
    if (bind && target.type === "Identifier" && target.typeAnnotation)
      noteRouterParameter(walker, target.name, target.typeAnnotation);
    bind?.(pattern, type, parameters.length);
    if (target.type === "Identifier" && target.name === "this") continue;
    if (parameter.type === "TSParameterProperty" && target.type === "Identifier") {
      walker.out.bind(target.name, target.name, 0, undefined, scope.parent);
    }
    variadic = pattern.type === "RestElement";
    parameters.push(variadic ? element(type ?? null) : (type ?? null));
    if (!variadic && pattern.type !== "AssignmentPattern" && !target.optional) required = parameters.length;
  }
  if (parameters.length) scope.parameters = parameters;
  if (required < parameters.length) scope.arity = [required, variadic ? -1 : parameters.length];
  const returns = annotation(walker, node.returnType);
  if (returns !== null) scope.returns = returns;
}
