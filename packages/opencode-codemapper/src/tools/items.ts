import type { SymbolFact } from "../languages/facts.ts";

type Lines = [first: number, last: number];
type Counts = Record<string, number>;

interface Declared {
  name: string;
  /** The class or object that it is a member of. */
  owner?: string;
  symbolType: string;
  path: string;
  lines: Lines;
  signature?: string;
}

/** How a call reaches its target, if it does not simply name it. */
export interface Reach {
  via?: "implementation" | "reference";
  /** The interface or base member that the call names. */
  through?: string;
}

export interface Step extends Reach {
  name: string;
  symbolType: string;
  path?: string;
  line?: number;
}

/** `path:line` of the definition that an item belongs to, when several share a name. */
interface Belonging {
  definedAt?: string;
}

interface Shapes {
  symbol: Declared & { exported?: boolean; references?: number };
  doc_section: { path: string; heading: string; level?: number; line: number; lineCount?: number };
  endpoint: { name: string; path: string; method?: string; route?: string; line: number };
  stats: {
    path: string;
    engine: "builtin" | "cm";
    filesByLanguage: Counts;
    symbolsByType: Counts;
    totalFiles: number;
    totalSymbols: number;
    totalBytes: number;
    /** Files and folders that are not indexed in full, by reason. */
    skipped?: Counts;
  };
  file: { path: string; language?: string; sizeBytes?: number; symbolCount?: number; references?: number };
  directory: { path: string; fileCount: number; sizeBytes: number; filesByLanguage: Counts };
  definition: Declared & { source?: string };
  implementation: Declared & Belonging & { target: string };
  caller: { target: string; caller: string; callerType: string; path: string; line: number } & Reach & Belonging;
  callee: {
    source: string;
    callee: string;
    calleeType: string;
    path?: string;
    line?: number;
    resolved: boolean;
  } & Reach &
    Belonging & { callLine?: number; external?: true };
  test: { target: string; testName: string; testType: string; path: string; line: number; callLine?: number } & Reach &
    Belonging;
  unresolved_call: { name: string; caller: string; path: string; line: number };
  call_path: { from: string; to: string; steps: Step[] };
  impact: { base: string; changedFiles: number; changedSymbols: number; testFiles: number };
  changed: Omit<Declared, "signature"> & { change: "added" | "modified" | "removed" };
  test_file: { path: string; tests: number; distance: number };
  edge: { path: string; line: number; caller: string; callee: string; calleePath: string; calleeLines: Lines };
  notice: { code: string; message: string; suggestedAction: string };
}

export type Kind = keyof Shapes;
export type Item<K extends Kind = Kind> = { [Each in K]: { kind: Each } & Shapes[Each] }[K];

export const notice = (code: string, message: string, suggestedAction: string): Item<"notice"> => ({
  kind: "notice",
  code,
  message,
  suggestedAction,
});

export const FILES_HIDDEN = notice(
  "files_hidden",
  "Files that the permission rules keep from read are left out.",
  "Ask the user if they matter.",
);

export function declared(path: string, { name, owner, kind, lines, signature }: SymbolFact): Declared {
  return { name, owner, symbolType: kind, path, lines, signature };
}

/** A symbol as `search` and `outline` list it. */
export function listed(
  path: string,
  symbol: SymbolFact,
  withLength = false,
): Item<"symbol" | "doc_section" | "endpoint"> {
  const { kind, name, level, method, route, exported, lines } = symbol;
  const [line, last] = lines;
  if (kind === "heading")
    return {
      kind: "doc_section",
      path,
      heading: name,
      level,
      line,
      lineCount: withLength ? last - line + 1 : undefined,
    };
  if (kind === "endpoint") return { kind, name, path, method, route, line };
  return { kind: "symbol", ...declared(path, symbol), exported };
}

export function tally<T>(things: Iterable<T>, key: (thing: T) => string): Counts {
  const counts: Counts = {};
  for (const thing of things) counts[key(thing)] = (counts[key(thing)] ?? 0) + 1;
  return counts;
}

/** "2 minified, 1 binary" */
export const countsInWords = (counts: Counts): string =>
  Object.entries(counts)
    .map(([what, count]) => `${count} ${what}`)
    .join(", ");
