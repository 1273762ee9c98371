import { readOptional, splitLines } from "../index/source-file.ts";
import { type Call, type Definition, qualifiedName } from "../resolve/graph.ts";
import type { Args } from "./definitions.ts";
import { sizeOf } from "./fit.ts";
import { declared, type Item, notice } from "./items.ts";
import { lookUp } from "./lookup.ts";
import { calleeItems, callerItem, inReadingOrder, unresolvedCalls, unresolvedItem } from "./relations.ts";
import type { View } from "./view.ts";

/** Further definitions of the name are listed without their relations. */
const EXPANDED = 10;
const LISTED = 50;
const ORDER = ["implementation", "caller", "callee", "test"];

export function expand(view: View, args: Args<"expand">, maxBytes: number): Item[] {
  const { best, total } = lookUp(view, args.symbol, args.fuzzy);
  const expanded = best.slice(0, EXPANDED);
  const notices: Item[] = [];
  let outside = 0;
  const shown = <T extends Call>(calls: T[]): T[] => {
    const readable = calls.filter(({ path }) => view.canRead(path));
    const inReach = readable.filter(({ path }) => view.inReach(path));
    outside += readable.length - inReach.length;
    return inReadingOrder(inReach);
  };

  const items = expanded.flatMap((definition): Item[] => {
    const path = view.show(definition.path);
    const target = qualifiedName(definition.symbol);
    const definedAt = total > 1 ? `${path}:${definition.symbol.lines[0]}` : undefined;
    const implementations = view.graph
      .implementations(definition)
      .filter((each) => view.canRead(each.path))
      .map((each) => ({ kind: "implementation" as const, target, ...declared(view.show(each.path), each.symbol) }));
    const callers = shown(view.graph.callers(definition)).map((edge) => callerItem(view, edge));
    const relations = [...implementations, ...callers, ...calleeItems(view, definition)]
      .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
      .map((item) => (definedAt ? { ...item, definedAt } : item));
    const source = args.source ? sourceOf(view, definition, maxBytes / 2 / expanded.length, notices) : undefined;
    return [{ kind: "definition", ...declared(path, definition.symbol), source }, ...relations];
  });
  const others = best
    .slice(EXPANDED, LISTED)
    .map(({ path, symbol }): Item => ({ kind: "definition", ...declared(view.show(path), symbol) }));
  const unresolved = shown(unresolvedCalls(view, expanded)).map((call) => unresolvedItem(view, call));

  if (total > EXPANDED) {
    const message = `${total} definitions match. ${EXPANDED} are expanded and ${others.length} more listed.`;
    notices.push(notice("many_definitions", message, "Pass Class.method, or the defining file as path."));
  }
  if (outside > 0) {
    const message = `${outside} calls outside ${view.show(view.scope)} are left out.`;
    notices.push(notice("callers_outside_path", message, "Pass the defining file as path, or no path."));
  }
  return [...items, ...others, ...unresolved, ...notices, ...view.caveats()];
}

/** As many whole lines of the definition as fit. A cut adds a notice. */
function sourceOf(view: View, { path, symbol }: Definition, maxBytes: number, notices: Item[]): string {
  const [first, last] = symbol.lines;
  const lines = splitLines(readOptional(view.absolute(path)) ?? "").slice(first - 1, last);
  let used = 0;
  const cut = lines.findIndex((line) => {
    used += sizeOf(line);
    return used > maxBytes;
  });
  if (cut < 0) return lines.join("\n");
  const message = `${lines.length - cut} lines of ${qualifiedName(symbol)} are left out.`;
  notices.push(notice("source_truncated", message, `Read ${view.show(path)} from line ${first + cut}.`));
  return lines.slice(0, cut).join("\n");
}
