import type { SymbolFact, SymbolKind } from "../languages/facts.ts";

const KINDS: Record<string, SymbolKind> = {
  f: "function",
  c: "class",
  m: "method",
  e: "enum",
  s: "static",
  h: "heading",
  cb: "code_block",
  ep: "endpoint",
  if: "interface",
  i: "interface",
  ty: "type",
  t: "type",
};

export const kindOf = (code: string): SymbolKind => KINDS[code] ?? "static";

/** `name|kind|[path|]first-last` or `name|kind|path:line`, then `|field`s. A heading's name may hold a bar. */
const ROW = /^(.+?)\|([a-z]{1,2})\|(?:(?:([^|]+)\|)?(\d+)-(\d+)|([^|]+):(\d+))(\|.*)?$/;

export interface Row {
  /** Missing in the rows of `inspect`. */
  path?: string;
  symbol: SymbolFact;
  callLine?: number;
}

/** The rows that `--format ai` prints. A signature or doc comment runs on over the lines that are no row. */
export function rowsOf(output: string): Row[] {
  const found: { match: RegExpExecArray; fields: string }[] = [];
  for (const line of output.split(/\r?\n/)) {
    const match = ROW.exec(line);
    const last = found.at(-1);
    if (match) found.push({ match, fields: match[8] ?? "" });
    else if (last && !line.startsWith("→")) last.fields += ` ${line.trim()}`;
  }
  return found.map(({ match: [, name = "", code = "", rangePath, first, last, linePath, line], fields }) => {
    const field = (key: string): string | undefined =>
      new RegExp(`\\|${key}:(.*?)(?=\\|(?:sig|doc|call):|\\|exp\\b|$)`).exec(fields)?.[1]?.trim();
    const kind = name.startsWith("[code") ? "code_block" : kindOf(code);
    const signature = field("sig");
    const symbol: SymbolFact = { name, kind, lines: [Number(first ?? line), Number(last ?? line)], signature };
    if (/\|exp\b/.test(fields)) symbol.exported = true;
    if (kind === "heading") symbol.level = Number(signature?.[1] ?? 1);
    if (kind === "endpoint") [, symbol.method, symbol.route] = /^(?:([A-Z]+) )?(.*)$/.exec(name) ?? [];
    return { path: rangePath ?? linePath, symbol, callLine: Number(field("call")) || undefined };
  });
}

/** The pairs of a line such as `LANGS: typescript:2 markdown:1`. */
export function countsOf(output: string, label: string): Record<string, number> {
  const line = new RegExp(`^${label}:(.*)$`, "m").exec(output)?.[1] ?? "";
  return Object.fromEntries([...line.matchAll(/(\S+):(\d+)/g)].map(([, key, count]) => [key, Number(count)]));
}

/** The `path|language|bytes` rows of `map`. */
export const filesOf = (output: string): { path: string; language: string; sizeBytes: number }[] =>
  [...output.matchAll(/^(.+)\|(\w+)\|(\d+)\r?$/gm)].map(([, path = "", language = "", size]) => ({
    path,
    language,
    sizeBytes: Number(size),
  }));
