import { Flag } from "../languages/facts.ts";
import type { Rules } from "../languages/language.ts";
import { plain } from "./hierarchy.ts";
import type { Resolver } from "./resolver.ts";
import { END_OF_TIME, near, Want } from "./scopes.ts";
import {
  combine,
  type Env,
  type Found,
  firstOf,
  type Name,
  NO_ENV,
  OUTSIDE,
  type Region,
  substitute,
  UNKNOWN,
  type Value,
} from "./values.ts";

/** Finds the members of a value: its own, those added to its type elsewhere, and inherited ones. */
export class Members {
  constructor(private readonly resolver: Resolver) {}

  /** Like `declared`, but it also tells a member of something outside the project from one that is unknown. */
  find(value: Value | undefined, name: string, want: Want, rules: Rules): Found {
    if (!value) return UNKNOWN;
    const found = this.declared(value, name, want);
    if (found) return found;
    const { modules, evaluator } = this.resolver;
    if (value.kind === "module" ? value.module.external : want === Want.Type && this.leavesProject(value)) {
      const outside: Value = { kind: "module", module: { external: true, name }, rules };
      return modules.inLibrary(rules, name, want) ?? { value: outside, external: true };
    }
    // The library's `Any` holds what every value has.
    const any = evaluator.instantiate(modules.inLibrary(rules, "Any", Want.Type)?.value, []);
    const universal = any && value.kind !== "module" && this.declared(any, name, want, value);
    if (universal) return universal;
    // A dictionary may let any name be read as a property.
    const property = want === Want.Type || value.kind === "module" ? undefined : this.yielded(value, "@property");
    if (property) return { value: property };
    return this.leavesProject(value) ? OUTSIDE : UNKNOWN;
  }

  declared(value: Value, name: string, want: Want, receiver = value, depth = 0): Found | undefined {
    switch (value.kind) {
      case "module":
        return this.resolver.modules.member(value, name, want);
      case "generic": {
        const bound = depth < 4 ? this.resolver.scopes.valueOf(value.name) : undefined;
        return bound && this.declared(bound, name, want, receiver, depth + 1);
      }
      case "all":
        return firstOf(value.parts, (part) => this.declared(part, name, want, receiver, depth));
      case "union": {
        const found = value.parts.flatMap((part) => this.declared(part, name, want, part, depth) ?? []);
        const first = found.find(({ external }) => !external) ?? found[0];
        if (found.length < 2 || want === Want.Callee) return first;
        const options = found.map((option) => option.value);
        return { ...first, value: combine("union", options) };
      }
      case "foreign": {
        const extensions = value.name ? this.resolver.hierarchy.foreignExtensions(value.name) : [];
        const holder = extensions.find((region) => region.names.has(name));
        return firstOf(holder ? [holder] : depth ? [] : extensions, (region) =>
          this.inType(plain(region), name, want, receiver),
        );
      }
      case "function": {
        const [prototype] = value.overloads.flatMap((region) => this.resolver.hierarchy.bases(region));
        return prototype && this.declared(prototype, name, want);
      }
      case "tuple":
        return /^\d+$/.test(name) ? { value: value.items[Number(name)] } : undefined;
      case "class":
      case "instance":
        return this.inType(value, name, want, receiver);
      default:
        return undefined;
    }
  }

  private inType(value: Value & { region: Region; env: Env }, name: string, want: Want, receiver: Value) {
    const { hierarchy, scopes } = this.resolver;
    const isStatic = value.kind === "class";
    const self: Value = receiver.kind === "class" ? { ...receiver, kind: "instance" } : receiver;
    const overloaded = want === Want.Callee && value.region.unit.rules.overloads;
    const gathered: Name[] = [];
    const env = new Map<Name | "this", Value>([["this", self]]);
    for (const layer of hierarchy.layers({ kind: "instance", region: value.region, env: value.env })) {
      if (layer.kind !== "instance") {
        const found =
          gathered.length || layer.kind === "generic" ? undefined : this.declared(layer, name, want, layer, 1);
        if (found) return found;
        continue;
      }
      const namesakes = layer.region.names.get(name);
      const names = (overloaded ? namesakes : near(namesakes, 0))?.filter(
        ({ flags }) => !(flags & (want | Flag.Generic)),
      );
      if (!names?.length) continue;
      // An interface keeps its static methods to itself.
      if (
        gathered.length &&
        layer.region.symbol?.kind === "interface" &&
        names.every(({ flags }) => flags & Flag.Static)
      )
        continue;
      // Extensions may repeat a method: once for each platform, or for each time that a trait is implemented.
      const first = gathered[0]?.region;
      const isRepeat =
        first &&
        hierarchy.typeOf(first) === hierarchy.typeOf(layer.region) &&
        !first.scope.bases === !layer.region.scope.bases;
      if (first && !overloaded && !(isRepeat && layer.region.scope.extends)) break;
      // A field that a subclass assigns something unknown to still has the type that its base gives it.
      if (want === Want.Value && names.every((field) => !field.symbol && !scopes.valueOf(field))) continue;
      const sided = names.filter(({ flags }) => !!(flags & Flag.Static) === isStatic);
      gathered.push(...(sided.length && !overloaded ? sided : names));
      for (const [generic, known] of layer.env) if (generic !== "this") env.set(generic, known);
      if (!overloaded && !layer.region.scope.extends) break;
    }
    if (!gathered.length) return undefined;
    // Of the assignments to a field, the first is the one in its declaration or in the constructor.
    const found = scopes.choose(gathered, gathered.length > 1 ? 0 : END_OF_TIME, want);
    const external = found.external || (found.names?.every(({ region }) => region.unit.isLibrary) ?? false);
    return { ...found, value: substitute(found.value, env), receiver: value.region, external };
  }

  /** What a loop, a subscript or `await` yields, which libraries declare as members named `@element` and so on. */
  yielded(value: Value | undefined, name: string): Value | undefined {
    if (value?.kind === "tuple") return name === "@await" ? undefined : combine("union", value.items);
    return value && this.declared(value, name, Want.Value)?.value;
  }

  leavesProject(value: Value): boolean {
    switch (value.kind) {
      case "foreign":
      case "function":
      case "tuple":
        return true;
      case "union":
      case "all":
        return value.parts.every((part) => this.leavesProject(part));
      case "class":
      case "instance":
        return this.resolver.hierarchy
          .layers({ kind: "instance", region: value.region, env: NO_ENV })
          .some((layer) => layer.kind === "foreign" || (layer.kind === "instance" && layer.region.unit.isLibrary));
      default:
        return false;
    }
  }
}
