import type { FileFacts, SymbolFact } from "../languages/facts.ts";
import type { Args } from "./definitions.ts";
import { fileListing } from "./file-listing.ts";
import { sizeOf } from "./fit.ts";
import { declared, type Item, notice, tally } from "./items.ts";
import { countReferences } from "./references.ts";
import { displayPath } from "./target.ts";
import { isAside } from "./test-files.ts";
import type { View } from "./view.ts";

/** Compact JSON with paths in it runs to fewer bytes a token than prose does. */
export const BYTES_PER_TOKEN = 3.5;

export function map(view: View, { budget }: Args<"map">, maxBytes: number): Item[] {
  const files = view.files();
  const gaps = view.gaps().filter(({ path }) => view.inScope(path));
  const symbolsByType: Record<string, number> = {};
  for (const { symbols } of files) {
    for (const { kind } of symbols) if (kind !== "test") symbolsByType[kind] = (symbolsByType[kind] ?? 0) + 1;
  }
  const stats: Item<"stats"> = {
    kind: "stats",
    path: displayPath(view.target.project, view.target.real),
    engine: "builtin",
    filesByLanguage: tally(files, ({ language }) => language),
    symbolsByType,
    totalFiles: files.length,
    totalSymbols: Object.values(symbolsByType).reduce((sum, count) => sum + count, 0),
    totalBytes: view.sizeOf(files),
    skipped: gaps.length > 0 ? tally(gaps, ({ reason }) => reason) : undefined,
  };
  const caveats = view.caveats(gaps);
  const room = maxBytes - sizeOf([stats, ...caveats]);
  const body = budget
    ? mostReferenced(view, files, room)
    : fileListing(
        files.map((facts) => fileItem(view, facts)),
        stats.path,
        room,
      );
  return [stats, ...body, ...caveats];
}

const fileItem = (view: View, { path, language }: FileFacts): Item<"file"> => ({
  kind: "file",
  path: view.show(path),
  language,
  sizeBytes: view.index.entries.get(path)?.size,
});

/** Files by how many others call into them, each followed by those of its symbols that earn their place. */
function mostReferenced(view: View, files: FileFacts[], room: number): Item[] {
  const references = countReferences(view);
  const candidates: { facts: FileFacts; symbol?: SymbolFact; count: number; score: number }[] = [];
  for (const facts of files) {
    const count = references.files.get(facts.path) ?? 0;
    // A test helper comes after the project's own code, however many files call it.
    const standing = isAside(facts.path) ? -1e9 : 0;
    candidates.push({ facts, count, score: count + standing + 0.5 });
    for (const symbol of facts.symbols) {
      const count = references.symbols.get(symbol) ?? 0;
      if (count > 0 || (symbol.exported && !symbol.owner))
        candidates.push({ facts, symbol, count, score: count + standing });
    }
  }
  candidates.sort((a, b) => b.score - a.score || (a.facts === b.facts ? 0 : a.facts.path < b.facts.path ? -1 : 1));

  const rest = (fileCount: number, symbolCount: number): Item =>
    notice(
      "map_budget",
      `${fileCount} less referenced files and ${symbolCount} symbols are left out.${references.estimated ? " References are estimated from a sample." : ""}`,
      "Raise the budget, or pass a smaller path.",
    );
  let left = room - sizeOf([rest(files.length, candidates.length)]);
  let taken = 0;
  const chosen = new Map<FileFacts, Item[]>();
  for (const { facts, symbol, count } of candidates) {
    const item: Item = symbol
      ? { kind: "symbol", ...declared(view.show(facts.path), symbol), references: count }
      : { ...fileItem(view, facts), references: count };
    left -= sizeOf(item) + 1;
    if (left < 0) break;
    // A file scores above each of its symbols, so it is always there before them.
    if (!chosen.get(facts)?.push(item)) chosen.set(facts, [item]);
    taken++;
  }
  const items = [...chosen.values()].flat();
  const filesLeft = files.length - chosen.size;
  return taken === candidates.length && !references.estimated
    ? items
    : [...items, rest(filesLeft, candidates.length - taken - filesLeft)];
}
