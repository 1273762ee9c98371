import { unpack } from "../../index/packed-facts.ts";
import { readOptional } from "../../index/source-file.ts";
import type { FileFacts, SymbolFact } from "../../languages/facts.ts";
import { languageOf, MANIFEST } from "../../languages/registry.ts";
import type { Call, Definition, Edge } from "../../resolve/graph.ts";
import type { ParserPool } from "../../workers/parser-pool.ts";
import type { Args } from "../definitions.ts";
import { type Item, notice } from "../items.ts";
import { callerItem, inReadingOrder, TOP_LEVEL, unresolvedCalls, unresolvedItem } from "../relations.ts";
import { isTest } from "../test-files.ts";
import type { View } from "../view.ts";
import { changedSymbols, type SymbolChanges } from "./changed-symbols.ts";
import { findChanges, readBlobs } from "./git-changes.ts";
import { reachingTests } from "./reaching-tests.ts";

interface FileChange extends SymbolChanges {
  file: string;
  before?: FileFacts;
}

const CHANGES = ["removed", "modified", "added"] as const;

const isCode = (file: string): boolean => ![undefined, MANIFEST, "markdown"].includes(languageOf(file));

export async function impact(view: View, args: Args<"impact">, parsers: ParserPool): Promise<Item[]> {
  const { root, entries } = view.index;
  const { base, files } = await findChanges(root, args.base?.trim(), isCode);
  const readable = [...files.keys()].filter((file) => view.canRead(file)).sort();
  // A file that is there but has no facts is ignored or skipped: its symbols were not removed.
  const code = readable.filter(
    (file) => isCode(file) && (entries.get(file)?.packed || readOptional(view.absolute(file)) === undefined),
  );
  const texts = await readBlobs(
    root,
    code.flatMap((file) => files.get(file) ?? []),
  );
  const changes = await Promise.all(code.map((file) => compare(view, parsers, file, texts.get(files.get(file) ?? ""))));

  const seeds = new Map(changes.flatMap((change) => affected(view, change)).map((definition) => [definition, 0]));
  const deleted = changes.filter(({ file }) => !view.graph.file(file));
  const shrunk = changes.filter(({ file, removed }) => removed.length > 0 && view.graph.file(file));
  const dangling = [deleted, ...shrunk.map((change) => [change])].flatMap((group) => callsToRemoved(view, group));
  const callersOf = (how: "modified" | "added"): Edge[] =>
    changes
      .flatMap((change) => definitionsOf(view, change.file, change[how]))
      .flatMap((each) => view.graph.callers(each));
  const shown = <T extends Call>(calls: T[]): T[] => inReadingOrder(calls.filter(({ path }) => view.canRead(path)));
  // What may have broken comes first, in case the answer is cut.
  const callers = [dangling, callersOf("modified"), callersOf("added")]
    .flatMap(shown)
    .map((edge) => callerItem(view, edge));
  for (const { path, caller } of shown(dangling)) {
    for (const each of caller ? [caller] : view.graph.symbols(path)) if (!seeds.has(each)) seeds.set(each, 1);
  }
  const known = new Set(dangling.map(({ path, line }) => `${path}:${line}`));
  const altered = changes.flatMap(({ file, modified, removed }) =>
    [...modified, ...removed].map((symbol) => ({ path: file, symbol })),
  );
  const unresolved = shown(unresolvedCalls(view, altered)).filter(({ path, line }) => !known.has(`${path}:${line}`));

  // A test that may call a changed symbol is worth running.
  for (const { path, caller } of unresolved)
    if (caller && isTest(path, caller) && !seeds.has(caller)) seeds.set(caller, 1);

  const changed = changes
    .flatMap((change) => changedItems(view, change))
    .sort((a, b) => CHANGES.indexOf(a.change) - CHANGES.indexOf(b.change));
  const tests = reachingTests(view, seeds);
  const testFiles = tests.filter(({ kind }) => kind === "test_file").length;
  return [
    { kind: "impact", base, changedFiles: readable.length, changedSymbols: changed.length, testFiles },
    ...changed,
    ...callers.filter(({ kind }) => kind === "caller"),
    ...callers.filter(({ kind }) => kind === "test"),
    ...unresolved.map((call) => unresolvedItem(view, call)),
    ...tests,
    ...notAnalysed(readable.filter((file) => !code.includes(file))),
    ...view.caveats(),
  ];
}

async function compare(view: View, parsers: ParserPool, file: string, text = ""): Promise<FileChange> {
  const { packed } = text ? await parsers.parse({ path: file, text, size: text.length }) : {};
  const before = packed && unpack(packed);
  const after = { text: readOptional(view.absolute(file)) ?? "", symbols: view.graph.file(file)?.symbols ?? [] };
  const changes = changedSymbols({ text, symbols: before?.symbols ?? [] }, after);
  return { file, before, ...changes };
}

function definitionsOf(view: View, file: string, symbols: SymbolFact[]): Definition[] {
  const wanted = new Set(symbols);
  return view.graph.symbols(file).filter(({ symbol }) => wanted.has(symbol));
}

/** No call leads to an import, a constant or a field, so a change to one counts as a change to all of its file. */
function affected(view: View, { file, added, modified, topLevel }: FileChange): Definition[] {
  const spreads = topLevel || modified.some(({ kind }) => !["function", "method", "test", "endpoint"].includes(kind));
  return spreads ? view.graph.symbols(file) : definitionsOf(view, file, [...added, ...modified]);
}

/** Puts earlier versions back for a moment, to see which of today's calls in other files still name what is gone. */
function callsToRemoved(view: View, changes: FileChange[]): Edge[] {
  const current = new Map(changes.map(({ file }) => [file, view.graph.file(file)]));
  for (const { before } of changes) if (before) view.graph.set(before);
  try {
    return changes
      .flatMap(({ file, removed }) => definitionsOf(view, file, removed))
      .flatMap((definition) => view.graph.callers(definition))
      .filter(({ path }) => !current.has(path));
  } finally {
    for (const [file, facts] of current) {
      if (facts) view.graph.set(facts);
      else view.graph.delete(file);
    }
  }
}

function changedItems(view: View, change: FileChange): Item<"changed">[] {
  const path = view.show(change.file);
  const items = CHANGES.flatMap((how) =>
    change[how].map(
      ({ name, owner, kind, lines }): Item<"changed"> => ({
        kind: "changed",
        change: how,
        name,
        owner,
        symbolType: kind,
        path,
        lines,
      }),
    ),
  );
  if (!change.topLevel || !change.before || !view.graph.file(change.file)) return items;
  return [
    { kind: "changed", change: "modified", name: TOP_LEVEL, symbolType: "module", path, lines: [1, 1] },
    ...items,
  ];
}

function notAnalysed(files: string[]): Item[] {
  if (files.length === 0) return [];
  const message = `${files.length} changed files hold no indexed code: ${files.slice(0, 10).join(", ")}${files.length > 10 ? ", …" : "."}`;
  return [notice("not_analysed", message, "Judge their effect from git diff.")];
}
