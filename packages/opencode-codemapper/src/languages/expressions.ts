import { type Expr, Op, type Scope } from "./facts.ts";

// Each of these gives null, the unknown, when there is nothing to build on: that keeps the facts small.

export const THIS: Expr = [Op.This];
export const SUPER: Expr = [Op.Super];

export const member = (object: Expr, name: string): Expr => [Op.Member, object, name];
export const instance = (type: Expr, args: Expr[] = []): Expr => (type === null ? null : [Op.Instance, type, ...args]);
export const made = (type: Expr, args: Expr[] = []): Expr => (type === null ? null : [Op.New, type, ...args]);
export const builtin = (name: string, ...args: Expr[]): Expr => [Op.Builtin, name, ...args];
export const imported = (specifier: string): Expr => [Op.Import, specifier];
export const scopeValue = (scope: number): Expr => [Op.Scope, scope];
export const element = (iterable: Expr): Expr => (iterable === null ? null : [Op.Element, iterable]);
export const indexed = (object: Expr): Expr => (object === null ? null : [Op.Index, object]);
export const slot = (items: Expr, position: number): Expr => (items === null ? null : [Op.Slot, items, position]);
export const awaited = (promise: Expr): Expr => (promise === null ? null : [Op.Await, promise]);
export const staticOf = (type: Expr): Expr => (type === null ? null : [Op.Static, type]);
export const invoke = (callee: Expr, ...args: Expr[]): Expr => (callee === null ? null : [Op.Invoke, callee, ...args]);
export const tuple = (items: Expr[]): Expr => (items.some((item) => item !== null) ? [Op.Tuple, ...items] : null);
export const parameterOf = (scope: number, position: number): Expr => [Op.Parameter, scope, position];
export const expectedOf = (scope: number): Expr => [Op.Expected, scope];

const MOST_OPTIONS = 12;

export function union(options: Expr[]): Expr {
  const known = options.filter((option) => option !== null);
  return known.length > 1 ? [Op.Union, ...known.slice(0, MOST_OPTIONS)] : (known[0] ?? null);
}

/** `a`, `b`, `c` gives `a.b.c`. */
export const path = (root: Expr, names: string[]): Expr => names.reduce(member, root);

/** The name that an expression ends in: `c` for `a.b.c` and for the type `a.c<T>`. */
export function lastName(expr: Expr | undefined): string | undefined {
  if (typeof expr === "string") return expr;
  if (!Array.isArray(expr)) return undefined;
  if (expr[0] === Op.Member) return expr[2];
  if (expr[0] === Op.Builtin) return expr[1];
  if (expr[0] === Op.In) return lastName(expr[3]);
  return expr[0] === Op.Instance || expr[0] === Op.Static || expr[0] === Op.New ? lastName(expr[1]) : undefined;
}

/** The index of the scope that an expression stands for, if it is a function, class or object written in place. */
export const scopeIn = (expr: Expr | undefined): number | undefined =>
  Array.isArray(expr) && expr[0] === Op.Scope ? expr[1] : undefined;

/** Whether a scope adds its members to one of its own type parameters. */
export const isBlanket = (scope: Scope): boolean => !!scope.generics?.includes(lastName(scope.extends) ?? "");

export function allOf(parts: Expr[]): Expr {
  const known = parts.filter((part) => part !== null);
  return known.length > 1 ? [Op.All, ...known] : (known[0] ?? null);
}
