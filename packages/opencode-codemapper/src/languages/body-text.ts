import type { Body, Scope, Site } from "./facts.ts";

// A body is written as lines of JSON: a head, then its scopes, then its sites, a few to a line. Most questions are about
// one or two sites of a file, and parse only the lines that those lead to.

const PER_LINE = 16;

type Head = Omit<Body, "scopes" | "sites"> & { scopeLines: number };

export function writeBody({ scopes, sites, ...rest }: Body): string {
  const lines = [JSON.stringify({ ...rest, scopeLines: Math.ceil(scopes.length / PER_LINE) } satisfies Head)];
  for (const items of [scopes, sites]) {
    for (let at = 0; at < items.length; at += PER_LINE) lines.push(JSON.stringify(items.slice(at, at + PER_LINE)));
  }
  return lines.join("\n");
}

export type OpenBody = Head & { scopes: Rows<Scope>; sites: Rows<Site> };

/** `onParse` is told the length of each line that comes to be parsed. */
export function openBody(text: string, onParse: (length: number) => void): OpenBody {
  const [first = "", ...lines] = text.split("\n");
  const head: Head = JSON.parse(first);
  const scopes = new Rows<Scope>(lines.slice(0, head.scopeLines), onParse);
  return { ...head, scopes, sites: new Rows(lines.slice(head.scopeLines), onParse) };
}

class Rows<Item> {
  private readonly parsed: Item[][] = [];

  constructor(
    private readonly lines: string[],
    private readonly onParse: (length: number) => void,
  ) {}

  at(index: number): Item {
    return this.line(Math.floor(index / PER_LINE))[index % PER_LINE] as Item;
  }

  /** The indexes of the wanted items. Given `hints`, only items whose JSON holds one of them need be looked at. */
  where(wanted: (item: Item) => boolean, hints?: string[]): number[] {
    const found: number[] = [];
    for (const [row, text] of this.lines.entries()) {
      if (hints && !hints.some((hint) => text.includes(hint))) continue;
      for (const [column, item] of this.line(row).entries()) if (wanted(item)) found.push(row * PER_LINE + column);
    }
    return found;
  }

  private line(row: number): Item[] {
    let items = this.parsed[row];
    if (!items) {
      const text = this.lines[row] as string;
      items = JSON.parse(text) as Item[];
      this.parsed[row] = items;
      this.onParse(text.length);
    }
    return items;
  }
}

/** A name as a hint for `Rows.where`. */
export const quoted = (name: string): string => JSON.stringify(name);
