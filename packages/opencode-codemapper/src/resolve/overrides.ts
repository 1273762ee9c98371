import { Flag, Op } from "../languages/facts.ts";
import { plain } from "./hierarchy.ts";
import { chooseOverload, twinsOf } from "./overloads.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import { Name, type Region, type Unit } from "./values.ts";

const known = new WeakMap<Name, Map<Region | undefined, Set<Name>>>();
const NONE: ReadonlySet<Name> = new Set();

/** The methods that run in place of this one, for receivers of one type or of any. */
export function overrides(resolver: Resolver, method: Name, receiver?: Region): ReadonlySet<Name> {
  if (method.region.scope.kind !== "class" || method.flags & (Flag.Static | Flag.Constructor)) return NONE;
  if (method.region.unit.rules.embeds && method.region.symbol?.kind !== "interface") return NONE;
  const byReceiver = known.get(method) ?? new Map<Region | undefined, Set<Name>>();
  known.set(method, byReceiver);
  let found = byReceiver.get(receiver);
  if (!found) {
    const subtypes = resolver.hierarchy.subtypes(receiver ?? resolver.hierarchy.typeOf(method.region));
    const all = subtypes.flatMap((type) => counterpart(resolver, method, type) ?? []);
    found = new Set(all.filter((name) => name !== method && !(name.flags & Flag.Abstract)));
    byReceiver.set(receiver, found);
  }
  return found;
}

/** The declarations that a site may reach besides the one that it names. Many sites share one set of overrides. */
export function alternatives(unit: Unit, index: number): ReadonlySet<Name>[] {
  const { resolver, rules, body } = unit;
  const [callee] = body.sites.at(index);
  const { receiver, names = [], variants = [] } = resolver.calls.callee(unit, index);
  const target = resolver.calls.target(unit, index);
  const throughSuper = Array.isArray(callee) && Array.isArray(callee[1]) && callee[1][0] === Op.Super;
  const overriding = receiver && target instanceof Name && !throughSuper ? overrides(resolver, target, receiver) : NONE;
  // Without overloading, a name that is declared twice is so under an `if` or a `try`.
  const conditional = rules.overloads
    ? twinsOf(target, names)
    : names.filter(({ region }) => !(region.scope.extends && region.scope.bases));
  return [overriding, new Set([...variants, ...conditional])];
}

function counterpart(resolver: Resolver, method: Name, type: Region): Name | undefined {
  const { members, scopes, evaluator } = resolver;
  const { names = [], value } = members.declared(plain(type), method.binding[0], Want.Callee) ?? {};
  const own = scopes.valueOf(method);
  const [shape] = own?.kind === "function" ? own.overloads : [];
  if (names.length < 2 || value?.kind !== "function" || !shape) return names[0];
  const { parameters = [] } = shape.scope;
  const typeAt = (position: number) => {
    const declared = evaluator.value(parameters[position] ?? null, shape, END_OF_TIME);
    return declared?.kind === "generic" ? undefined : declared;
  };
  const chosen = chooseOverload(resolver, value.overloads, parameters.length, typeAt);
  return names.find((name) => name.holds(chosen));
}
