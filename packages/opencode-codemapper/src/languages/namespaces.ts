import type { Builder } from "./builder.ts";
import { imported } from "./expressions.ts";
import { EXTERNAL_MODULE, type Module, type Project, type Rules } from "./language.ts";

// For languages in which any file may add to any namespace. A key is a dotted path, and the global one is empty.

export const nestedKey = (outer: string, names: string[]): string => [outer, ...names].filter(Boolean).join(".");

export function namespaceModule(key: string, project: Project): Module | undefined {
  const known = project.memo("namespaces and their parents", () => {
    const keys = new Set([""]);
    for (const path of project.paths()) {
      for (const full of project.file(path)?.namespaces ?? []) {
        for (let own = full; !keys.has(own); own = own.slice(0, Math.max(0, own.lastIndexOf(".")))) keys.add(own);
      }
    }
    return keys;
  });
  return known.has(key)
    ? { namespace: key, child: (name) => namespaceModule(nestedKey(key, [name]), project) }
    : undefined;
}

export const namespaceRules: Rules = {
  locate: (key, _from, project) => namespaceModule(key, project) ?? EXTERNAL_MODULE,
  ambient: (_from, project) => namespaceModule("", project),
};

/** The key of the namespace that the builder is in. */
export const currentKey = (out: Builder): string => out.scopeAt(out.nearest("module")).namespace ?? "";

/** Runs `walk` in a scope that adds to a namespace, and sees its members and the namespaces in it. */
export function inNamespace(out: Builder, key: string, walk: () => void): void {
  out.open("module", undefined, (scope) => {
    scope.namespace = key;
    out.add("opens", imported(key));
    walk();
  });
}

/** Runs `walk` inside `a.b.c` below the current namespace, from where `a.b` and `a` are in sight too. */
export function inNested(out: Builder, [name, ...rest]: string[], walk: () => void): void {
  if (name === undefined) walk();
  else inNamespace(out, nestedKey(currentKey(out), [name]), () => inNested(out, rest, walk));
}

/** Runs `walk` in a scope other than the open one. */
export function inScope(out: Builder, scope: number, walk: () => void): void {
  const { current } = out;
  out.current = scope;
  walk();
  out.current = current;
}
