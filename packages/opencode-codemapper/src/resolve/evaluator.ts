import { type Expr, Op } from "../languages/facts.ts";
import type { Resolver } from "./resolver.ts";
import { Want } from "./scopes.ts";
import {
  combine,
  FOREIGN,
  type Found,
  type Instance,
  type Name,
  NO_ENV,
  type Region,
  substitute,
  UNKNOWN,
  type Value,
} from "./values.ts";

/** Past this depth of one question leading to another, the answer is unknown and the stack is safe. */
const DEEPEST = 250;

/** Gives the value of an expression at some place and moment. */
export class Evaluator {
  private depth = 0;

  constructor(private readonly resolver: Resolver) {}

  /** Like `value`, but it keeps the declaration that the expression names. */
  find(expr: Expr, region: Region, at: number, want: Want): Found {
    if (expr === null || this.depth > DEEPEST) return UNKNOWN;
    this.depth++;
    try {
      if (typeof expr === "string") return this.resolver.scopes.lookup(expr, region, at, want) ?? unbound(expr, want);
      if (typeof expr === "number") return { value: this.resolver.calls.result(region.unit, expr) };
      if (expr[0] === Op.In) return this.find(expr[3], region.unit.region(expr[1]), expr[2], want);
      if (expr[0] === Op.Import) return this.resolver.modules.locate(expr[1], region.unit, want);
      if (expr[0] === Op.Static) {
        const found = this.find(expr[1], region, at, Want.Type);
        return { ...found, value: this.classOf(found.value) };
      }
      if (expr[0] !== Op.Member) return { value: this.compound(expr, region, at) };
      const object = this.value(expr[1], region, at, want === Want.Type ? want : Want.Value);
      return this.resolver.members.find(object, expr[2], want, region.unit.rules);
    } finally {
      this.depth--;
    }
  }

  value(expr: Expr, region: Region, at: number, want: Want = Want.Value): Value | undefined {
    return this.find(expr, region, at, want).value;
  }

  private compound(expr: Extract<Expr, unknown[]>, region: Region, at: number): Value | undefined {
    const { members, modules, calls, hierarchy } = this.resolver;
    const of = (inner: Expr) => this.value(inner, region, at);
    const rest = (from: number) => (expr.slice(from) as Expr[]).map(of);
    switch (expr[0]) {
      case Op.Instance:
        return this.instantiate(this.value(expr[1], region, at, Want.Type), rest(2));
      case Op.Builtin:
        return this.instantiate(modules.inLibrary(region.unit.rules, expr[1], Want.Type)?.value ?? FOREIGN, rest(2));
      case Op.New: {
        const call = { args: [], typeArgs: expr.slice(2) as Expr[], region, at, constructs: true };
        return calls.apply(of(expr[1]), call);
      }
      case Op.Scope:
        return valueOfScope(region.unit.region(expr[1]));
      case Op.This: {
        const owner = enclosingType(region);
        return owner && this.self(owner);
      }
      case Op.Super: {
        const owner = enclosingType(region);
        return owner && combine("all", hierarchy.bases(owner));
      }
      case Op.Element:
        return members.yielded(of(expr[1]), "@element");
      case Op.Index: {
        // `Box[int]` and `parse[T]` only fill in type parameters.
        const object = of(expr[1]);
        if (object?.kind === "class" || object?.kind === "function") return object;
        const keyed = object && expr[2] ? members.declared(object, `[${expr[2]}]`, Want.Value) : undefined;
        return keyed ? keyed.value : members.yielded(object, "@index");
      }
      case Op.Slot:
        return this.slot(of(expr[1]), expr[2]);
      case Op.Await: {
        const value = of(expr[1]);
        const options = value?.kind === "union" ? value.parts : [value];
        const settled = options.map((option) => members.yielded(option, "@await") ?? option);
        return combine("union", settled);
      }
      case Op.Tuple:
        return { kind: "tuple", items: rest(1) };
      case Op.Union:
        return combine("union", rest(1));
      case Op.All:
        return combine("all", rest(1));
      case Op.Parameter:
        return calls.parameter(region.unit.region(expr[1]), expr[2]);
      case Op.Expected:
        return calls.expected(region.unit.region(expr[1]));
      case Op.Invoke:
        return calls.apply(this.value(expr[1], region, at, Want.Callee), { args: expr.slice(2) as Expr[], region, at });
      default:
        return undefined;
    }
  }

  private slot(value: Value | undefined, position: number): Value | undefined {
    if (value?.kind === "tuple") return value.items[position];
    if (value?.kind === "all" && value.parts[0]?.kind === "tuple") return value.parts[0].items[position];
    if (value?.kind !== "union") return this.resolver.members.yielded(value, "@element");
    const options = value.parts.map((part) => this.slot(part, position));
    return combine("union", options);
  }

  /** The value of `this` inside a class. */
  self(region: Region): Value {
    const extended = region.scope.extends ? this.resolver.hierarchy.extended(region) : undefined;
    if (extended && extended.kind !== "foreign") return extended;
    const env = new Map<Name, Value>(region.generics.map((name) => [name, { kind: "generic", name }]));
    const self: Instance = { kind: "instance", region, env };
    return region.scope.kind === "class" ? { ...self, self: true } : self;
  }

  /** An instance of a type. */
  instantiate(type: Value | undefined, args: (Value | undefined)[]): Value | undefined {
    switch (type?.kind) {
      case "class": {
        const env = new Map(type.env);
        for (const [position, name] of type.region.generics.entries()) {
          const argument = args[position];
          if (argument) env.set(name, argument);
        }
        if (type.region.scope.kind !== "alias") return { kind: "instance", region: type.region, env };
        return substitute(this.resolver.calls.resultOf(type.region), env);
      }
      case "module":
        return type.module.external ? { kind: "foreign", name: type.module.name } : undefined;
      case "all":
      case "union": {
        const parts = type.parts.map((part) => this.instantiate(part, args));
        return combine(type.kind, parts);
      }
      default:
        return type;
    }
  }

  classOf(value: Value | undefined): Value | undefined {
    switch (value?.kind) {
      case "instance":
        return { kind: "class", region: value.region, env: value.env };
      case "class":
        return value.region.scope.kind === "alias" ? this.classOf(this.instantiate(value, [])) : value;
      case "all": {
        const parts = value.parts.map((part) => this.classOf(part));
        return combine("all", parts);
      }
      default:
        return value;
    }
  }
}

/** A type that nothing declares comes from outside; a value may be a global that was not seen. */
const unbound = (name: string, want: Want): Found =>
  want === Want.Type ? { value: { kind: "foreign", name }, external: true } : UNKNOWN;

function valueOfScope(region: Region): Value {
  switch (region.scope.kind) {
    case "function":
      return { kind: "function", overloads: [region], env: NO_ENV };
    case "class":
    case "alias":
      return { kind: "class", region, env: NO_ENV };
    case "object":
      return { kind: "instance", region, env: NO_ENV };
    default:
      return { kind: "module", module: {}, region, rules: region.unit.rules };
  }
}

function enclosingType(from: Region): Region | undefined {
  let region: Region | undefined = from;
  while (region && region.scope.kind !== "class") region = region.parent;
  return region;
}
