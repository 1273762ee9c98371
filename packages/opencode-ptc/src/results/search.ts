import { stat } from "node:fs/promises";
import path from "node:path";
import type { Args, ToolResult } from "../driver/driver.ts";
import { limits } from "../limits.ts";
import { ripgrep } from "./ripgrep.ts";
import { MAX_LINE } from "./text-file.ts";
import { hasParameter, type Tool } from "./tool.ts";
import { incomplete, reworded } from "./whole-text.ts";

interface Match {
  file: string;
  line: number;
  text: string;
}

const NOT_IN_GIT = "--glob=!**/.git/**";

/** Failures that the hosts put in words that name no cause. */
const CAUSES: [RegExp, string][] = [
  [/^Invalid ripgrep match output/, "a matching line is not UTF-8. Leave its file out, with path or include."],
  [/^Ripgrep JSON record exceeded/, "a matching line is too long. Leave its file out, with path or include."],
  [/^ripgrep execution failed/, "check that the path exists."],
];

/** Every path that matches, sorted and relative to the project. */
export async function glob(tool: Tool, { limit, hidden, ...args }: Args): Promise<string[]> {
  // Only v2 has `hidden`. On v1 it takes a search of our own, as a cut result does.
  const takesHidden = hasParameter(tool.spec, "hidden");
  const result = await search(tool, takesHidden ? { ...args, hidden } : args);
  let files = result.text.split("\n").filter((line) => path.isAbsolute(line));
  checkForm(result, files.length, result.metadata.count);
  if (result.metadata.truncated || (hidden && !takesHidden)) {
    const root = rootOf(tool, result);
    const filters = [hidden ? "--hidden" : "--no-hidden", `--glob=${result.args.pattern}`, NOT_IN_GIT];
    const found = await ripgrep(["--files", ...filters, "."], root, tool.signal);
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
  checkForm(result, shown.length, result.metadata.matches);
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
  const takesLimit = hasParameter(tool.spec, "limit");
  const result = await tool.call(takesLimit ? { ...args, limit: limits.matches } : args).catch((error: Error) => {
    const cause = CAUSES.find(([message]) => message.test(error.message))?.[1];
    throw cause ? new Error(`${error.message}: ${cause}`) : error;
  });
  if (takesLimit && result.metadata.truncated)
    throw new Error(`There are over ${result.args.limit} results. Narrow the search.`);
  return result;
}

/** Another plugin may supply a tool of the same name, or reword its results. That must not pass for no match. */
function checkForm({ text }: ToolResult, parsed: number, counted: unknown): void {
  if (typeof counted !== "number" || (counted > 0 && !parsed)) throw reworded(text);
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
