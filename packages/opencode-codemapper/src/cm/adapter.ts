import path from "node:path";
import { readText } from "../index/source-file.ts";
import { closeSections } from "../languages/markdown/sections.ts";
import type { Args, ToolCall } from "../tools/definitions.ts";
import { fileListing } from "../tools/file-listing.ts";
import { sizeOf } from "../tools/fit.ts";
import { declared, FILES_HIDDEN, type Item, listed, notice } from "../tools/items.ts";
import { outlined } from "../tools/outline.ts";
import { dotted, termsOf } from "../tools/query.ts";
import { moreMatches, SEARCH_LIMIT } from "../tools/search.ts";
import { displayPath, type Target } from "../tools/target.ts";
import { countsOf, filesOf, kindOf, type Row, rowsOf } from "./output.ts";
import { runCm } from "./run.ts";

export type CmCall = Exclude<ToolCall, { tool: "impact" }>;

interface Limits {
  canRead(file: string): boolean;
  maxBytes: number;
}

const EXTERNAL = "<external>";

/** Answers one of the five tools that `cm` has. */
export async function askCm(bin: string, { tool, args }: CmCall, target: Target, limits: Limits): Promise<Item[]> {
  const cm = new Cm(bin, target, limits);
  const items = await cm[tool](args as never);
  return cm.hidFiles ? [...items, FILES_HIDDEN] : items;
}

class Cm {
  hidFiles = false;
  private readonly scope: string;

  constructor(
    private readonly bin: string,
    private readonly target: Target,
    private readonly limits: Limits,
  ) {
    this.scope = displayPath(target.project, target.real);
  }

  /** Not every build of cm knows `a|b`, so each term is a query of its own. */
  async search({ query, exact }: Args<"search">): Promise<Item[]> {
    const rows: Row[] = [];
    for (const term of termsOf(query)) rows.push(...(await this.definitions(term, !exact)));
    const items = rows
      .filter(({ symbol }) => symbol.kind !== "code_block")
      .map(({ path = "", symbol }) => listed(path, symbol));
    const found = distinct(items);
    return found.length > SEARCH_LIMIT
      ? [...found.slice(0, SEARCH_LIMIT), moreMatches(found.length - SEARCH_LIMIT)]
      : found;
  }

  async map({ budget }: Args<"map">): Promise<Item[]> {
    const output = await this.run(["stats"]);
    const { files = 0, syms = 0, bytes = 0 } = countsOf(output, "TOTALS");
    const stats: Item = {
      kind: "stats",
      path: this.scope,
      engine: "cm",
      filesByLanguage: countsOf(output, "LANGS"),
      symbolsByType: Object.fromEntries(
        Object.entries(countsOf(output, "SYMS")).map(([code, count]) => [kindOf(code), count]),
      ),
      totalFiles: files,
      totalSymbols: syms,
      totalBytes: bytes,
    };
    const items = this.readable(filesOf(await this.run(["map", "--level", "2"]))).map((file) => ({
      kind: "file" as const,
      ...file,
    }));
    const notices = budget ? [builtinOnly("Ranking by references")] : [];
    return [stats, ...fileListing(items, this.scope, this.limits.maxBytes - sizeOf([stats, ...notices])), ...notices];
  }

  async outline(): Promise<Item[]> {
    const output = await this.run(["inspect"]);
    const [, language, size] = /^LANG:(\S+) SIZE:(\d+)/m.exec(output) ?? [];
    const symbols = outlined(rowsOf(output).map(({ symbol }) => symbol));
    // cm ends a heading with its own line.
    if (language === "markdown") closeSections(symbols, readText(this.target.real));
    const file: Item = {
      kind: "file",
      path: this.scope,
      language,
      sizeBytes: Number(size ?? 0),
      symbolCount: symbols.length,
    };
    return [file, ...symbols.map((symbol) => listed(this.scope, symbol, true))];
  }

  async expand({ symbol, fuzzy, source }: Args<"expand">): Promise<Item[]> {
    const target = bareName(symbol);
    const definitions = await this.existing(target, fuzzy);
    const [callers = [], callees = [], tests = []] = await Promise.all(
      ["callers", "callees", "tests"].map((command) => this.rows([command, ...(fuzzy ? ["--fuzzy"] : [])], target)),
    );
    const at = ({ path = "", symbol }: Row) => ({ path, line: symbol.lines[0] });
    return [
      ...definitions.map(({ path = "", symbol }): Item => ({ kind: "definition", ...declared(path, symbol) })),
      ...callers.map(
        (row): Item => ({ kind: "caller", target, caller: row.symbol.name, callerType: row.symbol.kind, ...at(row) }),
      ),
      ...distinct(callees).map((row): Item => {
        const resolved = row.path !== EXTERNAL;
        return {
          kind: "callee",
          source: target,
          callee: row.symbol.name,
          calleeType: row.symbol.kind,
          ...(resolved && at(row)),
          resolved,
        };
      }),
      ...tests.map(
        (row): Item => ({
          kind: "test",
          target,
          testName: row.symbol.name,
          testType: row.symbol.kind,
          ...at(row),
          callLine: row.callLine,
        }),
      ),
      ...(source ? [builtinOnly("source")] : []),
    ];
  }

  async path({ from, to, fuzzy }: Args<"path">): Promise<Item[]> {
    const ends = [from, to].map(bareName);
    const all = rowsOf(await this.run(["trace", ...(fuzzy ? ["--fuzzy"] : [])], ...ends));
    const steps = this.readable(all).map(({ path, symbol }) => ({
      name: symbol.name,
      symbolType: symbol.kind,
      path,
      line: symbol.lines[0],
    }));
    if (steps.length < all.length)
      throw new Error("The path leads through a file that the permission rules keep from being read.");
    if (steps.length > 0) return [{ kind: "call_path", from, to, steps }];
    // cm says "no path" of a misspelt name too.
    for (const name of ends) await this.existing(name, fuzzy);
    return [];
  }

  private async existing(name: string, fuzzy?: boolean): Promise<Row[]> {
    const definitions = await this.definitions(name, fuzzy);
    if (definitions.length === 0) throw new Error(`cm knows no symbol named "${name}". Try search.`);
    return definitions;
  }

  private definitions(name: string, fuzzy = false): Promise<Row[]> {
    return this.rows(["query", "--context", "full", ...(fuzzy ? [] : ["--exact"])], name);
  }

  private async rows(flags: string[], operand: string): Promise<Row[]> {
    return this.readable(rowsOf(await this.run(flags, operand)));
  }

  private run(flags: string[], ...operands: string[]): Promise<string> {
    if (this.target.isFile && flags[0] !== "inspect")
      throw new Error(`cm needs a folder as path, but ${this.scope} is a file.`);
    return runCm(this.bin, this.target.project, flags, [...operands, this.scope]);
  }

  /** Drops what may not be read, and gives the rest our form of path. */
  private readable<T extends { path?: string }>(rows: T[]): T[] {
    return rows.flatMap((row) => {
      if (row.path === undefined || row.path === EXTERNAL) return [row];
      const file = path.resolve(this.target.project, row.path);
      if (this.limits.canRead(file)) return [{ ...row, path: displayPath(this.target.project, file) }];
      this.hidFiles = true;
      return [];
    });
  }
}

/** cm knows `Repo.save` only as `save`. */
const bareName = (name: string): string => dotted(name).replace(/^(?:[\w$]+\.)+(?=[\w$]+$)/, "");

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

const builtinOnly = (what: string): Item =>
  notice("builtin_only", `${what} is not available from cm.`, 'Set the option engine to "builtin".');
