import type { Definition } from "../../resolve/graph.ts";
import { type Item, notice } from "../items.ts";
import { isTest, isTestFile } from "../test-files.ts";
import type { View } from "../view.ts";

/** A change that reaches more than this reaches most of a project. */
const MAX_FOLLOWED = 3000;

/** The files with tests that call any of `changed`, nearest first. `distance` counts calls; a changed test has 0. */
export function reachingTests(view: View, changed: Map<Definition, number>): Item<"test_file" | "notice">[] {
  const distances = new Map(changed);
  const files = new Map<string, Item<"test_file">>();
  const record = (file: string, distance: number, tests: number): void => {
    const item = files.get(file) ?? { kind: "test_file", path: view.show(file), tests: 0, distance };
    files.set(file, { ...item, tests: item.tests + tests, distance: Math.min(distance, item.distance) });
  };
  let followed = 0;
  for (const [definition, distance] of distances) {
    if (isTest(definition.path, definition)) record(definition.path, distance, 1);
    else if (++followed <= MAX_FOLLOWED) {
      const callers = view.graph.callers(definition).filter(({ path }) => view.canRead(path));
      for (const { path, caller } of callers) {
        if (caller && !distances.has(caller)) distances.set(caller, distance + 1);
        // Set-up code calls on behalf of the tests beside it.
        if (holdsTests(view, path)) record(path, distance + 1, 0);
      }
      const outer = enclosing(view, definition);
      if (outer && !distances.has(outer)) distances.set(outer, distance);
    }
  }
  const items = [...files.values()].sort((a, b) => a.distance - b.distance || a.path.localeCompare(b.path));
  if (followed <= MAX_FOLLOWED) return items;
  const message = `The change reaches over ${MAX_FOLLOWED} symbols, so more distant tests are left out.`;
  return [...items, notice("impact_too_wide", message, "Run the whole suite.")];
}

const holdsTests = (view: View, file: string): boolean =>
  isTest(file) || (isTestFile(file) && view.graph.symbols(file).some((each) => isTest(file, each)));

/** A nested function runs as part of the one around it, even if it is only returned or stored. */
function enclosing(view: View, inner: Definition): Definition | undefined {
  if (!inner.symbol.local) return undefined;
  const [first, last] = inner.symbol.lines;
  return view.graph
    .symbols(inner.path)
    .findLast((each) => each !== inner && each.symbol.lines[0] <= first && each.symbol.lines[1] >= last);
}
