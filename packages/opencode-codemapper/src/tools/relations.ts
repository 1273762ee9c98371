import { languageOf, rulesOf } from "../languages/registry.ts";
import { type Call, type Definition, type Edge, qualifiedName } from "../resolve/graph.ts";
import type { Item, Reach } from "./items.ts";
import { isTest, isTestFile } from "./test-files.ts";
import type { View } from "./view.ts";

export const TOP_LEVEL = "<module>";

export const callerName = ({ caller }: Call): string => (caller ? qualifiedName(caller.symbol) : TOP_LEVEL);

export function reachOf(view: View, { kind, through }: Edge): Reach {
  if (kind === "call") return {};
  return { via: kind, through: through && view.canRead(through.path) ? qualifiedName(through.symbol) : undefined };
}

/** One call of `edge.callee`, as a `test` if a test makes it. */
export function callerItem(view: View, edge: Edge): Item<"caller" | "test"> {
  const target = qualifiedName(edge.callee.symbol);
  const path = view.show(edge.path);
  const type = edge.caller?.symbol.kind ?? "module";
  if (!isTest(edge.path, edge.caller)) {
    return {
      kind: "caller",
      target,
      caller: callerName(edge),
      callerType: type,
      path,
      line: edge.line,
      ...reachOf(view, edge),
    };
  }
  const line = edge.caller?.symbol.lines[0] ?? edge.line;
  return {
    kind: "test",
    target,
    testName: callerName(edge),
    testType: type,
    path,
    line,
    callLine: edge.line,
    ...reachOf(view, edge),
  };
}

/** The calls of unknown target that could mean one of these: they have its name, in a language that can call it. */
export function unresolvedCalls(view: View, definitions: Definition[]): Call[] {
  const calls = definitions.flatMap(({ path, symbol }) =>
    view.graph.unresolved(symbol.name, rulesOf(languageOf(path) ?? "")),
  );
  return [...new Set(calls)];
}

export const unresolvedItem = (view: View, call: Call): Item<"unresolved_call"> => ({
  kind: "unresolved_call",
  name: call.name,
  caller: callerName(call),
  path: view.show(call.path),
  line: call.line,
});

/** Product code before test code, then by place. */
export function inReadingOrder<T extends Call>(calls: T[]): T[] {
  const keys = new Map(
    [...new Set(calls.map(({ path }) => path))].map((path) => [path, Number(isTestFile(path)) + path]),
  );
  return calls.toSorted((a, b) =>
    a.path === b.path ? a.line - b.line : `${keys.get(a.path)}` < `${keys.get(b.path)}` ? -1 : 1,
  );
}

/** Each distinct target that a definition calls. One in a file that may not be read shows as unresolved. */
export function calleeItems(view: View, definition: Definition): Item<"callee">[] {
  const source = qualifiedName(definition.symbol);
  const { edges, unresolved } = view.graph.callees(definition);
  const items = new Map<Definition | string, Item<"callee">>();
  const unknown: (Call & { external?: boolean })[] = [...unresolved];
  for (const edge of edges) {
    const { path, symbol } = edge.callee;
    if (!view.canRead(path)) unknown.push(edge);
    else if (!items.has(edge.callee)) {
      const place = { path: view.show(path), line: symbol.lines[0], resolved: true, callLine: edge.line };
      items.set(edge.callee, {
        kind: "callee",
        source,
        callee: qualifiedName(symbol),
        calleeType: symbol.kind,
        ...place,
        ...reachOf(view, edge),
      });
    }
  }
  for (const { name, line, external } of unknown) {
    if (items.has(name)) continue;
    items.set(name, {
      kind: "callee",
      source,
      callee: name,
      calleeType: "function",
      resolved: false,
      callLine: line,
      external: external || undefined,
    });
  }
  return [...items.values()];
}
