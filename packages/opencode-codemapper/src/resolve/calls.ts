import { scopeIn } from "../languages/expressions.ts";
import { CALL_MEMBER, type Expr, Flag, NEW_MEMBER, Op, Via } from "../languages/facts.ts";
import { nearestTo } from "../languages/folders.ts";
import { isOpen, unify } from "./generics.ts";
import { plain } from "./hierarchy.ts";
import { byLikelihood, chooseOverload, takes, twinsOf } from "./overloads.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, Want } from "./scopes.ts";
import { isOtherImpl, throughBlanket, throughTrait } from "./traits.ts";
import {
  type Callable,
  combine,
  type Env,
  type Found,
  firstOf,
  type Name,
  type Region,
  substitute,
  UNKNOWN,
  type Unit,
  type Value,
} from "./values.ts";

export interface Arguments {
  args: Expr[];
  typeArgs?: Expr[] | undefined;
  /** Where the arguments are written. */
  region?: Region;
  at?: number;
  constructs?: boolean;
}

/** Works out what calls name, and what they give. */
export class Calls {
  constructor(private readonly resolver: Resolver) {}

  callee(unit: Unit, index: number): Found {
    let found = unit.callees[index];
    if (!found) {
      unit.callees[index] = UNKNOWN;
      for (const link of chainBefore(unit, index)) this.result(unit, link);
      const [callee, , scope, at, , , args] = unit.body.sites.at(index);
      const region = unit.region(scope);
      const { evaluator } = this.resolver;
      const { traits } = unit.rules;
      found =
        (traits && throughTrait(this.resolver, callee, args, region, at)) ||
        evaluator.find(callee, region, at, Want.Callee);
      if (traits && (!found.names || found.external))
        found = throughBlanket(this.resolver, callee, region, at) ?? found;
      if (Array.isArray(callee) && callee[0] === Op.Super) {
        const base = found.value?.kind === "all" ? found.value.parts[0] : found.value;
        found = { value: evaluator.classOf(base), external: base?.kind !== "instance" || base.region.unit.isLibrary };
      }
      unit.callees[index] = found;
    }
    return found;
  }

  /** The declaration that a site names, of all that its name could stand for. */
  target(unit: Unit, index: number): Name | Region | undefined {
    const { names, value, receiver } = this.callee(unit, index);
    if (receiver && value?.kind === "function" && this.isInherited(unit, index, value, receiver)) return undefined;
    // `super()` and `Self()` name a class without going through its binding.
    if (!names) return value?.kind === "class" ? value.region : undefined;
    if (names.length < 2 && !unit.rules.traits) return names[0];
    const call = argumentsOf(unit, index);
    const chosen = value?.kind === "function" ? this.overload(value, call) : undefined;
    if (chosen && unit.rules.traits && isOtherImpl(this.resolver, chosen, () => this.argument(call.args[0], call)))
      return undefined;
    const best = names.find((name) => name.holds(chosen)) ?? names[0];
    const twins = unit.rules.overloads ? twinsOf(best, names) : [];
    return nearestTo(unit.facts.path, twins, ({ region }) => region.unit.facts.path) ?? best;
  }

  /** Whether no overload in the project takes a call's arguments, and a base from outside may have one that does. */
  private isInherited(unit: Unit, index: number, { overloads }: Callable, receiver: Region): boolean {
    const [, , , , , via, args] = unit.body.sites.at(index);
    if (!unit.rules.overloads || via !== Via.Call || overloads.some((one) => takes(one, args.length))) return false;
    return this.resolver.members.leavesProject(plain(receiver));
  }

  result(unit: Unit, index: number): Value | undefined {
    if (unit.results[index] === undefined) {
      unit.results[index] = null;
      unit.results[index] = this.apply(this.callee(unit, index).value, argumentsOf(unit, index)) ?? null;
    }
    return unit.results[index] ?? undefined;
  }

  apply(callee: Value | undefined, call: Arguments): Value | undefined {
    if (!callee) return undefined;
    if (callee.kind === "all" || callee.kind === "union")
      return firstOf(callee.parts, (part) => this.apply(part, call));
    if (callee.kind === "class") return this.construct(callee, call);
    if (callee.kind === "module" && callee.module.external) {
      // Where there is no `new`, a capital tells a class from a function.
      const { name = "" } = callee.module;
      const constructs = call.constructs || (callee.rules.bareMembers === "body" && /^[A-Z]/.test(name));
      return constructs ? { kind: "foreign", name: callee.module.name } : undefined;
    }
    const signature = this.signatureOf(callee, call.constructs);
    const chosen = signature && this.overload(signature, call);
    if (!signature || !chosen) return undefined;
    // `new` on a plain function makes an object whose members are those of its prototype.
    if (call.constructs && chosen.scope.bases) return this.resolver.hierarchy.bases(chosen)[0];
    const result = substitute(this.resultOf(chosen), signature.env);
    const open = openParameters(chosen, signature.env);
    if (!open.length || !isOpen(result, open, signature.env)) return result;
    return substitute(result, this.infer(chosen, signature.env, open, call));
  }

  private construct(type: Value & { kind: "class" }, call: Arguments): Value | undefined {
    const { evaluator } = this.resolver;
    const typeArgs = call.typeArgs?.map((expr) => this.argument(expr, call)) ?? [];
    const made = evaluator.instantiate(type, typeArgs);
    if (made?.kind !== "instance" || made.env.size || !type.region.scope.generics) return made;
    const signature = this.signatureOf(type);
    const chosen = signature && this.overload(signature, call);
    return chosen
      ? { ...made, env: this.infer(chosen, made.env, type.region.generics, { ...call, typeArgs: [] }) }
      : made;
  }

  /** What a function gives, in terms of its own type parameters. */
  resultOf(region: Region): Value | undefined {
    if (region.returns === undefined) {
      region.returns = null;
      region.returns = this.resolver.evaluator.value(region.scope.returns ?? null, region, END_OF_TIME) ?? null;
    }
    return region.returns ?? undefined;
  }

  /** The function that runs when a value is called. */
  signatureOf(value: Value | undefined, constructs = false, depth = 0): Callable | undefined {
    const { members, scopes, hierarchy } = this.resolver;
    if (!value || depth > 4) return undefined;
    const inner = (part: Value | undefined) => this.signatureOf(part, constructs, depth + 1);
    if (value.kind === "function") return value;
    if (value.kind === "generic") return inner(scopes.valueOf(value.name));
    if (value.kind === "all" || value.kind === "union") return firstOf(value.parts, inner);
    if (value.kind !== "class" && value.kind !== "instance") return undefined;
    const name = constructs || value.kind === "class" ? NEW_MEMBER : CALL_MEMBER;
    const declared = members.declared(value, name, Want.Callee)?.value;
    if (declared) return inner(declared);
    // A class's constructor may have any name, and a lambda stands in for an interface's one abstract method.
    const flag = value.kind === "class" ? Flag.Constructor : value.region.unit.rules.overloads ? Flag.Abstract : 0;
    const layers = flag ? hierarchy.layers({ ...value, kind: "instance" }) : [];
    const found = firstOf(layers, (layer) =>
      layer.kind === "instance" ? layer.region.scope.bindings.find((binding) => binding[2] & flag) : undefined,
    );
    return found && inner(members.declared(value, found[0], Want.Callee)?.value);
  }

  /** What the code around a function or an object takes it for. */
  expected(region: Region): Value | undefined {
    const { expected, argumentOf } = region.scope;
    const { evaluator } = this.resolver;
    if (expected) return evaluator.value(expected, region.parent ?? region, END_OF_TIME);
    if (!argumentOf) return undefined;
    const [index, position] = argumentOf;
    const call = argumentsOf(region.unit, index);
    const callee = this.callee(region.unit, index).value;
    const signature = this.signatureOf(callee, call.constructs);
    const chosen = signature && this.overload(signature, call);
    if (!signature || !chosen) return undefined;
    const { parameters = [], arity } = chosen.scope;
    const type = parameters[arity?.[1] === -1 ? Math.min(position, parameters.length - 1) : position] ?? null;
    const declared = evaluator.value(type, chosen, END_OF_TIME);
    const open = callee?.kind === "class" ? callee.region.generics : openParameters(chosen, signature.env);
    const bounded = declared?.kind === "generic" ? this.resolver.scopes.valueOf(declared.name) : undefined;
    return substitute(bounded ?? declared, this.infer(chosen, signature.env, open, call, position));
  }

  /** What a callback is passed in one position. */
  parameter(region: Region, position: number): Value | undefined {
    const signature = this.signatureOf(this.expected(region));
    const types = signature?.overloads.slice(0, 1).map((shape) => {
      const type = shape.scope.parameters?.[position] ?? null;
      return substitute(this.resolver.evaluator.value(type, shape, END_OF_TIME), signature.env);
    });
    return combine("union", types ?? []);
  }

  private overload({ overloads }: Callable, call: Arguments): Region | undefined {
    return chooseOverload(this.resolver, byLikelihood(overloads, call.region), call.args.length, (at) =>
      this.argument(call.args[at], call),
    );
  }

  /** Callbacks from position `before` on are left out: their own types are what is being asked. */
  private infer(callee: Region, known: Env, open: Name[], call: Arguments, before = END_OF_TIME): Env {
    const env = new Map(known);
    for (const name of open) env.delete(name);
    for (const [position, expr] of call.typeArgs?.entries() ?? []) {
      const value = this.argument(expr, call);
      if (value && open[position]) env.set(open[position], value);
    }
    const { parameters = [], arity } = callee.scope;
    for (const [position, expr] of call.args.entries()) {
      if (open.every((name) => env.has(name))) break;
      if (position >= before && scopeIn(expr) !== undefined) continue;
      const type = parameters[arity?.[1] === -1 ? Math.min(position, parameters.length - 1) : position] ?? null;
      const declared = this.resolver.evaluator.value(type, callee, END_OF_TIME);
      if (isOpen(declared, open, env)) unify(this.resolver, declared, this.argument(expr, call), env, open);
    }
    return env;
  }

  private argument(expr: Expr | undefined, { region, at = END_OF_TIME }: Arguments): Value | undefined {
    return region && this.resolver.evaluator.value(expr ?? null, region, at);
  }
}

/** The calls of `a().b().c()` that come before this one and are still open. Taken first to last, they need no stack. */
function chainBefore(unit: Unit, index: number): number[] {
  const links: number[] = [];
  for (;;) {
    const [callee] = unit.body.sites.at(links.at(-1) ?? index);
    const link = Array.isArray(callee) && callee[0] === Op.Member ? callee[1] : callee;
    if (typeof link !== "number" || unit.results[link] !== undefined) return links.reverse();
    links.push(link);
  }
}

function argumentsOf(unit: Unit, index: number): Arguments {
  const [, , scope, at, , via, args, typeArgs] = unit.body.sites.at(index);
  return { args, typeArgs, region: unit.region(scope), at, constructs: via === Via.New };
}

/** A call decides a function's own type parameters, and those of its class if it is called with no instance. */
function openParameters(callee: Region, env: Env): Name[] {
  const outer = callee.parent?.scope.kind === "class" ? callee.parent.generics : [];
  return [...callee.generics, ...outer.filter((name) => !env.has(name))];
}
