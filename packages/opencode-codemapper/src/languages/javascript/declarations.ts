import type { Function as FunctionNode, Node, VariableDeclaration, VariableDeclarator } from "oxc-parser";
import type { Span } from "../builder.ts";
import { indexed, member, scopeIn, scopeValue, slot, union } from "../expressions.ts";
import { type Expr, Flag, type SymbolKind } from "../facts.ts";
import { annotation, namedType, typeMembers, typeParameters } from "./annotations.ts";
import { classValue } from "./classes.ts";
import { noteRouter } from "./endpoints.ts";
import { functionValue } from "./functions.ts";
import { documentedType } from "./jsdoc.ts";
import { declaredModule, GLOBALS } from "./locate.ts";
import { dottedNames, functionIn, keyName, routeText, unwrap } from "./syntax.ts";
import type { Walker } from "./walker.ts";

/** Declares what a statement names. `exporter` is the `export` around it. False if it is no declaration. */
export function declaration(walker: Walker, node: Node, exporter?: Span): boolean {
  const { out } = walker;
  const span = { start: Math.min(exporter?.start ?? node.start, node.start), end: node.end };
  const flags = exporter ? 0 : Flag.Private;
  const declare = (name: string, kind: SymbolKind, body?: Span | null) =>
    out.symbol(name, kind, span, {
      signature: out.text.slice(node.start, body?.start ?? node.end).replace(/;$/, ""),
      exported: !!exporter,
    });
  const hold = (name: string, value: Expr, extra: number, symbol?: number) => {
    out.bind(name, value, flags | extra, symbol);
    walker.holders.set(`${out.current} ${name}`, scopeIn(value) as number);
  };
  switch (node.type) {
    case "VariableDeclaration":
      variables(walker, node, exporter);
      return true;
    case "FunctionDeclaration":
    case "TSDeclareFunction": {
      const name = node.id?.name ?? "default";
      const earlier = overloadOf(walker, name, Flag.Value);
      const symbol = out.extend(earlier, node) ?? declare(name, "function", node.body);
      const value = functionValue(walker, node, { symbol, isConstructor: isOldConstructor(walker, node, name) });
      // Callers see the overloads, never the implementation's own signature.
      if (earlier === undefined || !node.body) hold(name, value, Flag.Value | (node.body ? 0 : Flag.Abstract), symbol);
      return true;
    }
    case "ClassDeclaration": {
      const name = node.id?.name ?? "default";
      span.start = Math.min(span.start, node.decorators[0]?.start ?? span.start);
      const head = out.text.slice(node.decorators.at(-1)?.end ?? node.start, node.body.start);
      const symbol = out.symbol(name, "class", span, { signature: head, exported: !!exporter });
      hold(name, classValue(walker, node, symbol, name), 0, symbol);
      return true;
    }
    case "TSInterfaceDeclaration": {
      const symbol = declare(node.id.name, "interface", node.body);
      const type = out.open("class", symbol, () => {
        typeParameters(walker, node.typeParameters);
        for (const base of node.extends) out.add("bases", namedType(walker, base.expression, base.typeArguments));
        typeMembers(walker, node.body.body, node.id.name);
      });
      out.bind(node.id.name, scopeValue(type), flags | Flag.Type, symbol);
      return true;
    }
    case "TSTypeAliasDeclaration": {
      const body = node.typeAnnotation;
      const isObject = body.type === "TSTypeLiteral";
      const symbol = declare(node.id.name, "type", isObject ? body : undefined);
      const type = out.open(isObject ? "class" : "alias", symbol, (scope) => {
        typeParameters(walker, node.typeParameters);
        if (isObject) typeMembers(walker, body.members, node.id.name);
        else scope.returns = annotation(walker, body);
      });
      out.bind(node.id.name, scopeValue(type), flags | Flag.Type, symbol);
      return true;
    }
    case "TSEnumDeclaration": {
      const symbol = declare(node.id.name, "enum", node.body);
      out.within(symbol, () => node.body.members.map(({ initializer }) => walker.visit(initializer)));
      out.bind(node.id.name, null, flags, symbol);
      return true;
    }
    case "TSModuleDeclaration": {
      const isAmbient = /\.d\.[cm]?ts$/.test(out.path);
      const nest = ([name, ...rest]: string[], hidden: number) => {
        const inside = out.open("module", undefined, (scope) => {
          if (node.kind === "global") scope.namespace = GLOBALS;
          else if (node.id.type === "Literal") scope.namespace = declaredModule(node.id.value);
          if (rest.length) return nest(rest, 0);
          for (const item of node.body?.body ?? [])
            if (!(node.declare || isAmbient) || !declaration(walker, item, item)) walker.visit(item);
        });
        if (!name || node.kind === "global") return;
        // Other files find a global by its symbol.
        out.bind(name, scopeValue(inside), hidden, isAmbient ? declare(name, "static", node.body) : undefined);
      };
      nest(dottedNames(node.id), flags);
      return true;
    }
    default:
      return false;
  }
}

/** The symbol of the signature just before, if this declaration goes on with it. */
export function overloadOf(walker: Walker, name: string, flags: number): number | undefined {
  const [previous, , previousFlags = 0, , symbol] = walker.out.scope.bindings.at(-1) ?? [];
  const same = (previousFlags & (Flag.Abstract | Flag.Static)) === (Flag.Abstract | (flags & Flag.Static));
  return previous === name && same ? symbol : undefined;
}

/** Before classes, a capitalised function was a constructor, and its `this` an instance of its prototype. */
const isOldConstructor = ({ out, typed }: Walker, node: FunctionNode, name: string) =>
  !typed && /^_?[A-Z]/.test(name) && out.text.slice(node.start, node.end).includes("this.");

export function variables(walker: Walker, node: VariableDeclaration, exporter?: Span): void {
  const single = node.declarations.length === 1;
  for (const declarator of node.declarations) {
    variable(walker, declarator, single ? (exporter ?? node) : declarator, !!exporter, node.kind);
  }
}

function variable(walker: Walker, node: VariableDeclarator, span: Span, exported: boolean, keyword: string): void {
  const { out } = walker;
  const { id, init } = node;
  const flags = exported ? 0 : Flag.Private;
  const scope = keyword === "var" ? out.nearest("function", "module") : out.current;
  const type = id.typeAnnotation ? annotation(walker, id.typeAnnotation) : documentedType(walker, init ?? node);
  const required = !!init && isImport(init);
  const declare = (name: string, kind: SymbolKind, end: number) => {
    const signature = `${keyword} ${out.text.slice(node.start, end)}`;
    return out.symbol(name, kind, span, { signature, exported });
  };
  if (id.type !== "Identifier" || required) {
    const value = walker.visit(init, { positions: "plain" });
    const named = required || out.inFunction ? undefined : (name: string) => declare(name, "static", id.end);
    bindPattern(walker, id, type ?? value, required ? flags | Flag.Alias : flags, scope, named);
    return;
  }
  const written = functionIn(init);
  const isClass = !!init && unwrap(init).type === "ClassExpression";
  const kind = written ? "function" : isClass ? "class" : out.inFunction ? undefined : "static";
  const symbol = kind && declare(id.name, kind, written?.body?.start ?? id.end);
  const { mark } = out.routes;
  const value = out.within(symbol, () =>
    walker.visit(init, { name: id.name, type, symbol: written || isClass ? symbol : undefined }),
  );
  out.bind(id.name, type === undefined ? value : type, isClass ? flags : flags | Flag.Value, symbol, scope);
  out.routes.constant(routeText(init));
  if (init && typeof value === "number") noteRouter(walker, id.name, init, mark);
  if (type === undefined && value === null) walker.unset.set(`${scope} ${id.name}`, out.scopeAt(scope).bindings.at(-1));
  const held = scopeIn(value);
  if (held !== undefined) walker.holders.set(`${scope} ${id.name}`, held);
}

/** `require("x")`, `await import("x")`, or a member of one. */
function isImport(node: Node): boolean {
  const inner = unwrap(node);
  if (inner.type === "MemberExpression") return isImport(inner.object);
  if (inner.type === "AwaitExpression") return inner.argument.type === "ImportExpression";
  return inner.type === "CallExpression" && inner.callee.type === "Identifier" && inner.callee.name === "require";
}

/** Binds each name in a pattern to its part of a value. `declare` makes symbols of them. */
export function bindPattern(
  walker: Walker,
  pattern: Node,
  value: Expr,
  flags: number,
  scope = walker.out.current,
  declare?: (name: string) => number,
): void {
  const inner = (part: Node, partValue: Expr) => bindPattern(walker, part, partValue, flags, scope, declare);
  switch (pattern.type) {
    case "Identifier": {
      const space = flags & Flag.Alias ? 0 : Flag.Value;
      walker.out.bind(pattern.name, value, flags | space, declare?.(pattern.name), scope);
      return;
    }
    case "AssignmentPattern":
      inner(pattern.left, union([value, walker.passed(pattern.right)]));
      return;
    case "RestElement":
      inner(pattern.argument, value);
      return;
    case "ArrayPattern":
      for (const [position, item] of pattern.elements.entries()) {
        if (item) inner(item, item.type === "RestElement" ? value : slot(value, position));
      }
      return;
    case "ObjectPattern":
      for (const property of pattern.properties) {
        if (property.type === "RestElement") inner(property, value);
        else {
          const name = keyName(property.key, property.computed);
          inner(property.value, value === null ? null : name === undefined ? indexed(value) : member(value, name));
        }
      }
  }
}
