import { type Definition, type Edge, qualifiedName } from "../resolve/graph.ts";
import type { Args } from "./definitions.ts";
import type { Item, Step } from "./items.ts";
import { lookUp } from "./lookup.ts";
import { reachOf } from "./relations.ts";
import type { View } from "./view.ts";

export function callPath(view: View, { from, to, fuzzy }: Args<"path">): Item[] {
  const starts = lookUp(view, from, fuzzy).best;
  const goals = new Set(lookUp(view, to, fuzzy).best);
  /** How each definition was first reached. A map grows while it is iterated, which makes it the queue too. */
  const reached = new Map<Definition, { previous: Definition; edge: Edge } | undefined>(
    starts.map((start) => [start, undefined]),
  );

  const stepsTo = (end: Definition): Step[] => {
    const steps: Step[] = [];
    for (let at: Definition | undefined = end; at; at = reached.get(at)?.previous) {
      const edge = reached.get(at)?.edge;
      const { path, symbol } = at;
      const step = {
        name: qualifiedName(symbol),
        symbolType: symbol.kind,
        path: view.show(path),
        line: symbol.lines[0],
      };
      steps.unshift({ ...step, ...(edge && reachOf(view, edge)) });
    }
    return steps;
  };

  for (const [current] of reached) {
    if (goals.has(current)) return [{ kind: "call_path", from, to, steps: stepsTo(current) }];
    for (const edge of view.graph.callees(current).edges) {
      const { callee } = edge;
      if (reached.has(callee) || !(view.inReach(callee.path) || goals.has(callee)) || !view.canRead(callee.path))
        continue;
      reached.set(callee, { previous: current, edge });
    }
  }
  return view.caveats();
}
