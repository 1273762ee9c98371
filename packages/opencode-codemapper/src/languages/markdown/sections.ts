import type { SymbolFact } from "../facts.ts";

/** Stretches each heading, in source order, up to the next of its level or above, or to the end of the text. */
export function closeSections(symbols: SymbolFact[], text: string): void {
  const lastLine = text.replace(/\n$/, "").split("\n").length;
  const open: SymbolFact[] = [];
  for (const heading of symbols) {
    if (!heading.level) continue;
    while ((open.at(-1)?.level ?? 0) >= heading.level) (open.pop() as SymbolFact).lines[1] = heading.lines[0] - 1;
    heading.lines[1] = lastLine;
    open.push(heading);
  }
}
