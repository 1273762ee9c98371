export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  const seconds = Math.max(Math.round(ms / 1000), 0);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** The first `max` items, and how many more there are. */
export function firstOf(items: string[], max: number): string[] {
  return items.length > max ? [...items.slice(0, max), `and ${items.length - max} more`] : items;
}

export const indent = (text: string, spaces = 2): string => text.replace(/^(?=.)/gm, " ".repeat(spaces));

/** Blocks of text with a blank line between them. Absent ones are dropped. */
export const paragraphs = (...blocks: (string | false | null | undefined)[]): string =>
  blocks.filter(Boolean).join("\n\n");

/** A heading over indented items, or nothing when there are none. */
export const listing = (heading: string, items: string[], max = 50): string =>
  items.length ? `${heading}\n${indent(firstOf(items, max).join("\n"))}` : "";

const TITLE_LENGTH = 72;

export function oneLine(text: string): string {
  const line = text
    .trim()
    .slice(0, 4 * TITLE_LENGTH)
    .replace(/\s+/g, " ");
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH - 1)}…` : line;
}

/** A review opens with what matters most and a task ends with it, so a long text loses its middle. */
export function abridge(text: string, max: number, howToSeeAll: string): string {
  if (text.length <= max) return text;
  const gap = `[${text.length - max} characters are left out here. For all of it, ${howToSeeAll}]`;
  return paragraphs(text.slice(0, max / 2), gap, text.slice(-max / 2));
}
