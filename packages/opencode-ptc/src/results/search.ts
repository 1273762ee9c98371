import { stat } from "node:fs/promises";
import path from "node:path";
import type { Args, ToolResult } from "../driver/driver.ts";
import { limits } from "../limits.ts";
import { ripgrep } from "./ripgrep.ts";
import { MAX_LINE } from "./text-file.ts";
import { hasParameter, type Tool } from "./tool.ts";
import { incomplete } from "./whole-text.ts";

interface Match {
  file: string;
  line: number;
  text: string;
}

const NOT_IN_GIT = "--glob=!**/.git/**";

/** Every path that matches, sorted and relative to the project. */
export async function glob(tool: Tool, { limit, ...args }: Args): Promise<string[]> {
  const result = await search(tool, args);
  let files = result.text.split("\n").filter((line) => path.isAbsolute(line));
  if (result.metadata.truncated) {
    const root = rootOf(tool, result);
    const found = await ripgrep(["--files", `--glob=${result.args.pattern}`, NOT_IN_GIT, "."], root, tool.signal);
    const all = new Set(found.map((file) => path.resolve(root, file)));
    if (files.length !== result.metadata.count || !files.every((file) => all.has(file))) throw withheld();
    files = [...all];
  }
  return firstOf(files.map((file) => display(tool, file)).sort(), limit);
}

/** Every match as `path:line:text`, one a line, sorted and relative to the project. */
export async function grep(tool: Tool, { limit, literal, caseSensitive, ...args }: Args): Promise<string> {
  // Only v2 has `literal` and `caseSensitive`. As part of the pattern they work on both.
  const pattern =
    typeof args.pattern === "string"
      ? (caseSensitive === false ? "(?i)" : "") +
        (literal ? args.pattern.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&") : args.pattern)
      : args.pattern;
  const result = await search(tool, { ...args, pattern });
  const target = rootOf(tool, result);
  const isFolder = (await stat(target)).isDirectory();
  const shown = parseMatches(result.text);
  // Given a file, v1 searches all of its folder.
  let matches = isFolder ? shown : shown.filter(({ file }) => file === target);
  if (result.metadata.truncated || matches.some(({ text }) => text.length > MAX_LINE)) {
    const all = await findMatches(
      tool,
      result.args,
      isFolder ? target : path.dirname(target),
      isFolder ? "." : path.basename(target),
    );
    const texts = new Map(all.map((match) => [placeOf(match), match.text]));
    const isUntouched = (match: Match): boolean =>
      texts.get(placeOf(match))?.slice(0, MAX_LINE - 1) === match.text.slice(0, MAX_LINE - 1);
    if (shown.length !== result.metadata.matches || !matches.every(isUntouched)) throw withheld();
    matches = all;
  }
  matches.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  return firstOf(matches, limit)
    .map(({ file, line, text }) => `${display(tool, file)}:${line}:${text}`)
    .join("\n");
}

/** Where the host's tool takes a limit, it finds everything itself, and so hooks see everything. */
async function search(tool: Tool, args: Args): Promise<ToolResult> {
  if (!hasParameter(tool.spec, "limit")) return tool.call(args);
  const result = await tool.call({ ...args, limit: limits.matches });
  if (result.metadata.truncated) throw new Error(`There are over ${result.args.limit} results. Narrow the search.`);
  return result;
}

function parseMatches(output: string): Match[] {
  const matches: Match[] = [];
  let file = "";
  for (const row of output.split("\n")) {
    const [, line, text = ""] = /^ {2}Line (\d+): (.*?)\r?$/s.exec(row) ?? [];
    if (line) matches.push({ file, line: Number(line), text });
    else if (row.endsWith(":")) file = row.slice(0, -1);
  }
  return matches;
}

async function findMatches(tool: Tool, { pattern, include }: Args, root: string, target: string): Promise<Match[]> {
  const filters = include ? [`--glob=${include}`, NOT_IN_GIT] : [NOT_IN_GIT];
  const format = ["--null", "--line-number", "--with-filename", "--no-heading"];
  const rows = await ripgrep([...format, "--hidden", ...filters, "--", String(pattern), target], root, tool.signal);
  return rows.flatMap((row) => {
    const [, file, line, text = ""] = /^(.*?)\0(\d+):(.*?)\r?$/s.exec(row) ?? [];
    return file ? { file: path.resolve(root, file), line: Number(line), text } : [];
  });
}

function display({ directory }: Tool, file: string): string {
  const relative = path.relative(directory, file);
  return relative.startsWith(`..${path.sep}`) || path.isAbsolute(relative) ? file : relative.replaceAll(path.sep, "/");
}

const rootOf = ({ directory }: Tool, { args }: ToolResult): string => path.resolve(directory, String(args.path ?? "."));
const placeOf = ({ file, line }: Match): string => `${line}:${file}`;
const firstOf = <Item>(items: Item[], limit: unknown): Item[] =>
  typeof limit === "number" ? items.slice(0, limit) : items;
const withheld = (): Error => incomplete("the results", "Narrow the search.");
