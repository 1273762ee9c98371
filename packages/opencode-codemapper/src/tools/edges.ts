import { qualifiedName } from "../resolve/graph.ts";
import type { Item } from "./items.ts";
import { callerName } from "./relations.ts";
import type { View } from "./view.ts";

/** Every resolved call site in scope. */
export function edges(view: View): Item<"edge">[] {
  const files = view.files().map(({ path }) => path);
  return files.sort().flatMap((file) =>
    [...view.graph.edges(file)]
      .filter(({ callee }) => view.canRead(callee.path))
      .sort((a, b) => a.line - b.line)
      .map((edge) => ({
        kind: "edge" as const,
        path: view.show(file),
        line: edge.line,
        caller: callerName(edge),
        callee: qualifiedName(edge.callee.symbol),
        calleePath: view.show(edge.callee.path),
        calleeLines: edge.callee.symbol.lines,
      })),
  );
}
