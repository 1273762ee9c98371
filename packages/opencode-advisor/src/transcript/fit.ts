import type { Entry } from "./entries.ts";

/** Less than this of an entry tells nothing. */
const LEAST_USEFUL = 80;
const NEWEST_RESULTS = 3;

/**
 * Renders entries as JSON lines that take at most `budget` characters, line ends included. The task statement and the
 * user's latest message come first, then the newest entries. Tool output is shortened before any prose is dropped.
 */
export function fitTranscript(entries: Entry[], budget: number): string[] {
  for (const share of [1, 1 / 4, 1 / 10]) {
    const { lines, whole } = pack(entries, budget, () => budget * share);
    if (whole) return lines;
  }
  return pack(entries, budget, (newer) => budget / (newer < NEWEST_RESULTS ? 10 : 40)).lines;
}

function pack(
  entries: Entry[],
  budget: number,
  toolRoom: (newerResults: number) => number,
): { lines: string[]; whole: boolean } {
  const kept = new Map<number, string>();
  const gap = (count: number): string => JSON.stringify({ omitted: count });
  let room = budget - 2 * (gap(entries.length).length + 1);
  let whole = true;

  /** False when the entry had to be cut to fit, or did not fit at all. */
  function keep(index: number, entry: Entry, limit: number): boolean {
    const previous = kept.get(index);
    room += previous === undefined ? 0 : previous.length + 1;
    const { line = previous, cut } = render(entry, Math.min(limit, room - 1));
    if (line !== undefined) kept.set(index, line);
    room -= line === undefined ? 0 : line.length + 1;
    return !cut;
  }

  const spoken = ({ role }: Entry): boolean => role === "user" || role === "summary";
  const pinned = [...new Set([entries.findIndex(spoken), entries.findLastIndex(spoken)])].filter((index) => index >= 0);
  for (const index of pinned) keep(index, entries[index] as Entry, Math.max(budget / 3, LEAST_USEFUL));

  let results = 0;
  for (let index = entries.length - 1; index >= 0 && whole; index--) {
    const entry = entries[index] as Entry;
    const allowed = Math.max(toolRoom(results), LEAST_USEFUL);
    if (entry.role === "tool") results++;
    whole = keep(index, entry.role === "tool" ? shorten(entry, allowed) : entry, room + budget);
  }

  let next = 0;
  const lines = [...kept]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, line]) => {
      const skipped = index - next;
      next = index + 1;
      return skipped && next > (pinned[0] ?? 0) + 1 ? [gap(skipped), line] : [line];
    });
  return { lines, whole };
}

function render(entry: Entry, limit: number): { line?: string; cut: boolean } {
  // Escapes make a line longer than its text, by an amount known only afterwards.
  for (let length = limit, cut = false; length >= LEAST_USEFUL / 4; cut = true) {
    const short = shorten(entry, length);
    const line = quote(short);
    if (line.length <= limit) return { line, cut: cut || short.text !== entry.text };
    length = Math.floor((length * limit) / line.length) - 1;
  }
  return { cut: true };
}

function shorten(entry: Entry, length: number): Entry {
  if (entry.role !== "tool") return { ...entry, text: clip(entry.text, length) };
  const input = clip(entry.input, Math.max(length / 2, length - entry.text.length));
  return { ...entry, input, text: clip(entry.text, length - input.length) };
}

/** Keeps both ends: a log's verdict is at its end. */
function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const mark = `[…${text.length} chars, cut…]`;
  const half = Math.max(0, Math.floor((length - mark.length) / 2));
  const head = text.slice(0, half).replace(/[\uD800-\uDBFF]$/, "");
  return head + mark + text.slice(text.length - half).replace(/^[\uDC00-\uDFFF]/, "");
}

/** One line that can neither end the transcript nor start another entry. */
function quote(entry: Entry): string {
  return JSON.stringify(entry).replace(
    /<(?=\s*\/?\s*transcript)|[\u0085\u2028\u2029]/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
