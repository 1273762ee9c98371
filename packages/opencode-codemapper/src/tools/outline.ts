import { statSync } from "node:fs";
import path from "node:path";
import { unpack } from "../index/packed-facts.ts";
import type { SymbolFact } from "../languages/facts.ts";
import { languageOf, MANIFEST } from "../languages/registry.ts";
import { Graph } from "../resolve/graph.ts";
import type { ParserPool } from "../workers/parser-pool.ts";
import { type Item, listed, notice } from "./items.ts";
import { displayPath, type Target } from "./target.ts";

const DEEPEST_HEADING = 3;

export const outlined = (symbols: SymbolFact[]): SymbolFact[] =>
  symbols
    .filter(({ kind, level = 0 }) => kind !== "code_block" && level <= DEEPEST_HEADING)
    .sort((a, b) => a.lines[0] - b.lines[0]);

/** Parses the one file afresh, so that it needs no index. */
export async function outline({ project, real }: Target, parsers: ParserPool): Promise<Item[]> {
  const file = displayPath(project, real);
  const language = languageOf(file);
  if (!language || language === MANIFEST) {
    throw new Error(
      `Cannot outline ${file}: ${path.extname(file) || "its language"} is not supported. Read it instead.`,
    );
  }
  const { size } = statSync(real);
  const { packed, gap } = await parsers.parse({ path: file, file: real, size }, true);
  if (!packed) throw new Error(`Cannot outline ${file}: ${gap?.reason}${gap?.detail ? ` (${gap.detail})` : ""}.`);
  const facts = unpack(packed);
  // A graph gives endpoints the prefixes of their routers.
  const graph = new Graph();
  graph.set(facts);
  const symbols = outlined(graph.symbols(file).map(({ symbol }) => symbol));
  const items: Item[] = [
    { kind: "file", path: file, language: facts.language, sizeBytes: size, symbolCount: symbols.length },
    ...symbols.map((symbol) => listed(file, symbol, true)),
  ];
  if (!facts.syntaxErrors) return items;
  return [
    ...items,
    notice("syntax_errors", "Part of the file could not be parsed, so symbols may be missing.", "Read it."),
  ];
}
