import { Flag } from "../languages/facts.ts";
import { plain } from "./hierarchy.ts";
import { chooseOverload } from "./overloads.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import type { Name, Region } from "./values.ts";

const known = new WeakMap<Name, Map<Region | undefined, Name[]>>();

/** The methods that run in place of this one, for receivers of one type or of any. */
export function overrides(resolver: Resolver, method: Name, receiver?: Region): Name[] {
  if (method.region.scope.kind !== "class" || method.flags & (Flag.Static | Flag.Constructor)) return [];
  // Where types are extended and embedded, not inherited from, only an interface dispatches.
  if (method.region.unit.rules.extensions && method.region.symbol?.kind !== "interface") return [];
  const byReceiver = known.get(method) ?? new Map<Region | undefined, Name[]>();
  known.set(method, byReceiver);
  let found = byReceiver.get(receiver);
  if (!found) {
    const subtypes = resolver.hierarchy.subtypes(receiver ?? resolver.hierarchy.typeOf(method.region));
    const all = new Set(subtypes.flatMap((type) => counterpart(resolver, method, type) ?? []));
    found = [...all].filter((name) => name !== method && !(name.flags & Flag.Abstract));
    byReceiver.set(receiver, found);
  }
  return found;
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
