import { countsInWords, type Item, notice, tally } from "./items.ts";

export const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/**
 * As many items as fit in `maxBytes` of JSON, in their order, and a notice of the rest. Kinds take turns, so that a
 * thousand callers leave room for the callees and the tests.
 */
export function fit(items: Item[], maxBytes: number, howToNarrow: string): Item[] {
  if (maxBytes === Number.POSITIVE_INFINITY || (items.length < maxBytes && sizeOf(items) <= maxBytes)) return items;
  const leftOut = (rest: Item[]): Item =>
    notice("output_truncated", `Left out to fit: ${countsInWords(tally(rest, ({ kind }) => kind))}.`, howToNarrow);
  const seen = new Map<string, number>();
  const inTurns = items
    .map((item) => {
      const turn = item.kind === "notice" ? 0 : (seen.get(item.kind) ?? 0);
      seen.set(item.kind, turn + 1);
      return { item, turn };
    })
    .sort((a, b) => a.turn - b.turn);

  let room = maxBytes - sizeOf([leftOut(items)]);
  const kept = new Set<Item>();
  const full = new Set<string>();
  for (const { item } of inTurns) {
    if (full.has(item.kind)) continue;
    const size = sizeOf(item) + 1;
    if (size > room) full.add(item.kind);
    else {
      room -= size;
      kept.add(item);
    }
  }
  if (room < 0) throw new Error(`The output limit of ${maxBytes} bytes is too small for any answer.`);
  return [...items.filter((item) => kept.has(item)), leftOut(items.filter((item) => !kept.has(item)))];
}
