import type { Resolver } from "./resolver.ts";
import { type Instance, type Name, substitute, typeBudget, type Value } from "./values.ts";

const DEEPEST_MATCH = 5;

/** Learns what the `open` type parameters stand for, by laying a declared type over the value that it is given. */
export function unify(
  resolver: Resolver,
  declared: Value | undefined,
  given: Value | undefined,
  env: Map<Name | "this", Value>,
  open: Name[],
  depth = 0,
): void {
  if (!declared || !given || depth > DEEPEST_MATCH) return;
  const inner = (a: Value | undefined, b: Value | undefined) => unify(resolver, a, b, env, open, depth + 1);
  if (declared.kind === "generic") {
    if (!open.includes(declared.name) || env.has(declared.name)) return;
    env.set(declared.name, given);
    inner(resolver.scopes.valueOf(declared.name), given);
  } else if (declared.kind === "union" || declared.kind === "all") {
    // `T | Promise<T>` learns more from the part that has a shape.
    for (const part of declared.parts) if (part.kind !== "generic") inner(part, given);
    for (const part of declared.parts) if (part.kind === "generic") inner(part, given);
  } else if (given.kind === "union" || given.kind === "all") {
    for (const part of given.parts) inner(declared, part);
  } else if (declared.kind === "tuple" && given.kind === "tuple") {
    for (const [position, item] of declared.items.entries()) inner(item, given.items[position]);
  } else if (declared.kind === "instance" && given.kind === "instance" && declared.region.scope.kind === "class") {
    const same = upcast(resolver, given, declared);
    for (const [name, argument] of declared.env) inner(argument, same?.env.get(name));
    // Anything that can be looped over, or subscripted, may stand in for the library's collections.
    for (const access of same || !declared.region.unit.isLibrary ? [] : ["@element", "@index"]) {
      inner(resolver.members.yielded(declared, access), resolver.members.yielded(given, access));
    }
  } else if (declared.kind === "instance" && given.kind === "tuple") {
    inner(resolver.members.yielded(declared, "@element"), resolver.members.yielded(given, "@element"));
  } else if (given.kind === "function" || given.kind === "class") {
    const signature = resolver.calls.signatureOf(declared, given.kind === "class");
    const [shape] = signature?.overloads ?? [];
    const result = shape && signature && substitute(resolver.calls.resultOf(shape), signature.env);
    if (result && isOpen(result, open, env)) inner(result, resolver.calls.apply(given, { args: [] }));
  }
}

/** The same instance, seen as one of the type of `base`. */
export function upcast(resolver: Resolver, value: Instance, base: Instance): Instance | undefined {
  if (value.region === base.region) return value;
  const layers = resolver.hierarchy.layers(value);
  return layers.find((layer): layer is Instance => layer.kind === "instance" && layer.region === base.region);
}

/** Whether a value still depends on a type parameter that is not known. */
export function isOpen(
  value: Value | undefined,
  open: Name[],
  env: ReadonlyMap<unknown, Value>,
  budget = typeBudget(),
): boolean {
  const inner = (part: Value | undefined) => budget.left-- > 0 && isOpen(part, open, env, budget);
  switch (value?.kind) {
    case "generic":
      return open.includes(value.name) && !env.has(value.name);
    case "tuple":
      return value.items.some(inner);
    case "union":
    case "all":
      return value.parts.some(inner);
    case "instance":
    case "class":
      return value.region.scope.kind === "object" || [...value.env.values()].some(inner);
    default:
      return value?.kind === "function";
  }
}
