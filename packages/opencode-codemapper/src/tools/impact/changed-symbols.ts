import { splitLines } from "../../index/source-file.ts";
import type { SymbolFact } from "../../languages/facts.ts";
import { qualifiedName } from "../../resolve/graph.ts";

export interface Version {
  text: string;
  symbols: SymbolFact[];
}

export interface SymbolChanges {
  added: SymbolFact[];
  modified: SymbolFact[];
  /** Symbols of the earlier version. */
  removed: SymbolFact[];
  /** Whether code outside every symbol changed, such as an import. */
  topLevel: boolean;
}

const keyOf = (symbol: SymbolFact): string => `${symbol.kind} ${symbol.written ?? qualifiedName(symbol)}`;

/** Compares each symbol's own lines, so that a moved function has not changed, nor has the class of a changed method. */
export function changedSymbols(before: Version, after: Version): SymbolChanges {
  const [old, current] = [ownTexts(before), ownTexts(after)];
  const unmatched = new Map<string, SymbolFact[]>();
  for (const symbol of before.symbols) {
    if (!unmatched.get(keyOf(symbol))?.push(symbol)) unmatched.set(keyOf(symbol), [symbol]);
  }
  // Overloads share a key: those with equal text pair off first.
  const different = after.symbols.filter((symbol) => {
    const namesakes = unmatched.get(keyOf(symbol)) ?? [];
    const index = namesakes.findIndex((earlier) => old.get(earlier) === current.get(symbol));
    if (index >= 0) namesakes.splice(index, 1);
    return index < 0;
  });
  const changes: SymbolChanges = {
    added: [],
    modified: [],
    removed: [],
    topLevel: old.get(undefined) !== current.get(undefined),
  };
  for (const symbol of different)
    (unmatched.get(keyOf(symbol))?.shift() ? changes.modified : changes.added).push(symbol);
  return { ...changes, removed: [...unmatched.values()].flat() };
}

/** The lines of each symbol, less those of its members. The key `undefined` has the lines of no symbol. */
function ownTexts({ text, symbols }: Version): Map<SymbolFact | undefined, string> {
  const lines = splitLines(text);
  const owners = new Array<SymbolFact | undefined>(lines.length);
  const span = ({ lines: [first, last] }: SymbolFact): number => last - first;
  for (const symbol of symbols.toSorted((a, b) => span(b) - span(a))) {
    if (!symbol.local) owners.fill(symbol, symbol.lines[0] - 1, symbol.lines[1]);
  }
  const join = (kept: string[]): string =>
    kept
      .map((line) => line.trimEnd())
      .filter(Boolean)
      .join("\n");
  const texts = new Map<SymbolFact | undefined, string>([
    [undefined, join(lines.filter((_, index) => !owners[index]))],
  ]);
  for (const symbol of symbols) {
    const [first, last] = symbol.lines;
    const isOwn = (index: number): boolean =>
      index === 0 || symbol.local === true || owners[first - 1 + index] === symbol;
    texts.set(symbol, join(lines.slice(first - 1, last).filter((_, index) => isOwn(index))));
  }
  return texts;
}
