import { lastName } from "../languages/expressions.ts";
import { type Expr, Flag, Op } from "../languages/facts.ts";
import { upcast } from "./generics.ts";
import { fit, UNSURE } from "./overloads.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import { type Found, firstOf, type Region, substitute, type Value } from "./values.ts";

/** `Trait::method(value)` names the method that the value's type has for that trait. */
export function throughTrait(
  resolver: Resolver,
  callee: Expr,
  [first]: Expr[],
  region: Region,
  at: number,
): Found | undefined {
  if (!first || !Array.isArray(callee) || callee[0] !== Op.Member) return undefined;
  const [, owner, name] = callee;
  if (!Array.isArray(owner) || owner[0] !== Op.Static) return undefined;
  const { evaluator, hierarchy, scopes } = resolver;
  const trait = evaluator.value(owner, region, at);
  if (trait?.kind === "class" && !trait.region.unit.isLibrary && trait.region.symbol?.kind !== "interface")
    return undefined;
  const receiver = evaluator.value(first, region, at);
  if (receiver?.kind !== "instance" || receiver.region.unit.isLibrary) return undefined;
  const [only, ...others] = hierarchy.layers(receiver).flatMap((layer) => {
    const isImpl =
      layer.kind === "instance" &&
      layer.region.scope.extends &&
      lastName(layer.region.scope.bases?.[0]) === lastName(owner);
    const names = isImpl ? layer.region.names.get(name)?.filter(({ flags }) => flags & Flag.Method) : undefined;
    return isImpl && names?.length ? [{ names, env: layer.env }] : [];
  });
  const found = only && !others.length ? scopes.choose(only.names, END_OF_TIME, Want.Callee) : undefined;
  return only && found && { ...found, value: substitute(found.value, only.env) };
}

/**
 * Whether a method of `impl From<A> for B`, or the like, is the wrong one for its argument. Macros and libraries write
 * further such impls, so for a type from outside the project the argument must be known to fit.
 */
export function isOtherImpl(resolver: Resolver, method: Region, argument: () => Value | undefined): boolean {
  const impl = method.parent;
  const [trait] = impl?.scope.bases ?? [];
  const [parameter] = method.scope.parameters ?? [];
  if (!impl?.scope.extends || !parameter || !Array.isArray(trait) || trait.length < 3) return false;
  if (JSON.stringify(trait[2]) !== JSON.stringify(parameter)) return false;
  const score = fit(resolver, resolver.evaluator.value(parameter, method, END_OF_TIME), argument());
  const type = resolver.hierarchy.extended(impl);
  return type?.kind === "instance" && !type.region.unit.isLibrary ? score < 0 : score <= UNSURE + 2;
}

/** A method that `impl<T: Bound> Trait for T` gives to every type with that bound, where the trait is in scope. */
export function throughBlanket(resolver: Resolver, callee: Expr, region: Region, at: number): Found | undefined {
  if (!Array.isArray(callee) || callee[0] !== Op.Member) return undefined;
  const { evaluator, hierarchy, members, scopes, index } = resolver;
  const [, object, name] = callee;
  if (!index.named.get(name).length) return undefined;
  const receiver = evaluator.value(object, region, at);
  // The standard library has most one-word names itself, so only a type of the project's can be trusted with them.
  const isOwn = receiver?.kind === "instance" && !receiver.region.unit.isLibrary;
  if (!(isOwn || (name.includes("_") && receiver?.kind !== "module" && receiver?.kind !== "class"))) return undefined;
  return firstOf(hierarchy.blanketImpls(region.unit.rules), (impl) => {
    const subject = hierarchy.extended(impl);
    if (subject?.kind !== "generic") return undefined;
    const env = new Map(receiver ? [[subject.name, receiver]] : []);
    const found = members.declared({ kind: "instance", region: impl, env }, name, Want.Callee, receiver);
    if (!found?.names || found.external) return undefined;
    const trait = scopes.lookup(lastName(impl.scope.bases?.[0]) ?? "", region, at, Want.Type);
    const bound = scopes.valueOf(subject.name);
    const lacks = (part: Value | undefined) =>
      isOwn && part?.kind === "instance" && !part.region.unit.isLibrary && !upcast(resolver, receiver, part);
    return trait?.names && !(bound?.kind === "all" ? bound.parts : [bound]).some(lacks) ? found : undefined;
  });
}
