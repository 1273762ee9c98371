import { lastName, scopeIn } from "../languages/expressions.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME } from "./scopes.ts";
import { Name, type Region, type Value } from "./values.ts";

const EXACT = 100;
export const UNSURE = 20;
const MISMATCH = -1000;

/** The library types that nothing derives from. Those in lower case are primitives and arrays. */
const FINAL_TYPE = /^(?:[a-z].*|String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Class)$/;

/** Picks the overload that fits the arguments best; among equals, the first. */
export function chooseOverload(
  resolver: Resolver,
  overloads: Region[],
  count: number,
  argument: (position: number) => Value | undefined,
): Region | undefined {
  if (overloads.length < 2) return overloads[0];
  const fitting = overloads.filter((region) => takes(region, count));
  if (fitting.length < 2) return fitting[0] ?? overloads[0];
  const scores = fitting.map((region) => {
    const { parameters = [], arity } = region.scope;
    const variadic = arity?.[1] === -1;
    let score = variadic ? -EXACT * (count + 1) : 0;
    for (let position = 0; position < count; position++) {
      const type = parameters[Math.min(position, parameters.length - 1)] ?? null;
      const declared = resolver.evaluator.value(type, region, END_OF_TIME);
      const given = argument(position);
      const plain = fit(resolver, declared, given);
      // The last parameter of a variadic function takes its items one by one, or all at once.
      const whole = variadic && count === parameters.length && position === count - 1 && plain < 0;
      score += whole ? fit(resolver, declared, resolver.members.yielded(given, "@index") ?? given) : plain;
    }
    return score;
  });
  return fitting[scores.indexOf(Math.max(...scores))];
}

/** The order for when the arguments do not settle it: a function's neighbours come first, and it itself last. */
export function byLikelihood(overloads: Region[], caller: Region | undefined): Region[] {
  const { overloads: overloading, traits } = caller?.unit.rules ?? {};
  if (!caller || overloads.length < 2 || !(overloading || traits)) return overloads;
  const traitOf = (region: Region | undefined): string | undefined =>
    region?.scope.kind === "class" ? lastName(region.scope.bases?.[0]) : region && traitOf(region.parent);
  const rank = (one: Region) => {
    if (caller.isIn(one) && (traits || one.parent === overloads[0]?.parent)) return 3;
    // What a base class declares stays behind what overrides it.
    if (!traits) return one.parent === overloads[0]?.parent ? 2 : 4;
    return one.parent && caller.isIn(one.parent) ? 0 : traitOf(one) === traitOf(caller) ? 1 : 2;
  };
  return overloads.toSorted((a, b) => rank(a) - rank(b));
}

export function takes({ scope }: Region, count: number): boolean {
  const declared = scope.parameters?.length ?? 0;
  const [fewest, most] = scope.arity ?? [declared, declared];
  return count >= fewest && (most < 0 || count <= most);
}

/** How well a value suits a declared type: below zero if it cannot, and above `UNSURE` if it is known to. */
export function fit(resolver: Resolver, declared: Value | undefined, given: Value | undefined, depth = 0): number {
  if (declared && libraryName(declared) === "Any") return UNSURE + 1;
  if (!declared || !given || depth > 3) return UNSURE;
  if (libraryName(given) === "null") return /^(?!array)[a-z]/.test(libraryName(declared) ?? "") ? MISMATCH : UNSURE + 2;
  const inner = (a: Value | undefined, b: Value | undefined) => fit(resolver, a, b, depth + 1);
  if (declared.kind === "generic") {
    const bound = resolver.scopes.valueOf(declared.name);
    return bound ? inner(bound, given) - 1 : UNSURE + 1;
  }
  if (declared.kind === "union" || declared.kind === "all")
    return Math.max(...declared.parts.map((part) => inner(part, given)));
  if (given.kind === "union" || given.kind === "all")
    return Math.max(...given.parts.map((part) => inner(declared, part)));
  if (given.kind === "generic") {
    const bound = resolver.scopes.valueOf(given.name);
    return bound ? inner(declared, bound) : declared.kind === "instance" ? UNSURE - 2 : UNSURE;
  }
  if (given.kind === "function") {
    const [shape] = resolver.calls.signatureOf(declared)?.overloads ?? [];
    if (!shape) return declared.kind === "foreign" ? UNSURE : MISMATCH;
    return shape.scope.parameters?.length === given.overloads[0]?.scope.parameters?.length ? EXACT : UNSURE + 2;
  }
  if (given.kind === "foreign") {
    // The bases of a type from outside are not known, but they are not in the project.
    if (declared.kind === "foreign") return declared.name === given.name ? EXACT : UNSURE - 1;
    const name = libraryName(declared);
    return name === undefined || FINAL_TYPE.test(name) ? MISMATCH : UNSURE - 2;
  }
  if (given.kind !== "instance") return UNSURE;
  const layers = resolver.hierarchy.layers(given);
  if (declared.kind === "foreign") {
    const outside = layers.filter((layer) => layer.kind === "foreign");
    if (outside.some(({ name }) => name === declared.name)) return EXACT / 2;
    return outside.length ? UNSURE - 1 : MISMATCH / 2;
  }
  if (declared.kind !== "instance") return declared.kind === "function" ? MISMATCH : UNSURE;
  const distance = layers.findIndex((layer) => layer.kind === "instance" && layer.region === declared.region);
  if (distance === -1) return declared.region.scope.kind === "object" ? UNSURE : MISMATCH;
  if (distance > 0 || !declared.region.unit.isLibrary) return Math.max(EXACT - distance, UNSURE + 3);
  // Arrays and other containers fit as well as their items do.
  const items = [...declared.env].map(([name, item]) => inner(item, given.env.get(name)));
  return Math.min(EXACT, ...items.map((score) => (score < 0 ? score : EXACT - 1 + score / EXACT)));
}

const libraryName = (value: Value) => (value.kind === "instance" ? value.region.libraryNames[0] : undefined);

/** The functions among `names` that differ from this one only in where they are, as those of two platforms do. */
export function twinsOf(target: Name | Region | undefined, names: Name[]): Name[] {
  if (!(target instanceof Name) || names.length < 2 || !/^(?:function|method)$/.test(target.symbol?.kind ?? ""))
    return [];
  const shape = ({ region, binding, symbol }: Name) => {
    const { parameters, arity } = region.unit.body.scopes.at(scopeIn(binding[1]) ?? 0);
    return JSON.stringify([symbol?.owner, symbol?.prototype, parameters, arity]);
  };
  const own = shape(target);
  return names.filter((name) => name === target || shape(name) === own);
}
