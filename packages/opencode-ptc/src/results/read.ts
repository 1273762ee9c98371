import type { Args, Page, ToolResult } from "../driver/driver.ts";
import { namedFiles } from "./change.ts";
import { CUT_LINE, TextFile } from "./text-file.ts";
import { locate, type Tool } from "./tool.ts";
import { incomplete, readBounded, reworded } from "./whole-text.ts";

const CUT_PAGE = /^(\[Output truncated\. Continue|\(.*Use offset=\d+ to continue)/m;
/** About the first megabyte of a file goes through the host, page by page, so that hooks see it. */
const CHECKED_PAGES = 20;

type Paged = ToolResult & { page: Page };

/** The exact text of a file, or of the lines that `offset` and `limit` name. For a folder, an entry a line. */
export async function read(tool: Tool, args: Args): Promise<string> {
  const result = await tool.call(args).catch(explainBinary);
  const noteAltered = (): void => {
    for (const file of [args, result.args].flatMap((given) => namedFiles(given)))
      tool.alteredReads.add(locate(tool, file));
  };
  if (!result.page) {
    noteAltered();
    return withoutPage(result);
  }
  const { first, entries } = result.page;
  const wanted = Number(result.args.limit) || Number.POSITIVE_INFINITY;
  const pages = [result as Paged];
  let last = result.page;
  const isShort = (): boolean => last.hasMore && last.last - first + 1 < wanted;
  const nextPage = async (): Promise<void> => {
    const offset = last.last + 1;
    const next = await tool.call({ ...args, offset, limit: Math.min(first + wanted - offset, 2000) });
    if (next.page?.first !== offset) throw incomplete("the file", "Read fewer lines, with offset and limit.");
    pages.push(next as Paged);
    last = next.page;
  };

  if (entries) {
    while (isShort()) await nextPage();
    return pages.flatMap(({ page, text }) => page.entries?.filter((entry) => text.includes(entry))).join("\n");
  }

  const file = new TextFile(await readBounded(locate(tool, last.path)), tool.lineBreak);
  // One approval is for the file. Paging would ask again for every page.
  const checkedPages = result.wasApproved ? 1 : CHECKED_PAGES;
  while (isShort() && pages.length < checkedPages) await nextPage();
  if (pages.every((page) => file.isShownIn(page))) return file.slice(first, wanted);

  noteAltered();
  while (isShort()) await nextPage();
  const lines = pages.flatMap(({ text }) => shownLines(text));
  if (lines.some((line) => line.endsWith(CUT_LINE)))
    throw incomplete("a long line", "Read around it, with offset and limit.");
  const endsInBreak = /\n$/.test(file.slice(last.last, 1));
  return lines.join(file.lineEnd) + (endsInBreak ? file.lineEnd : "");
}

function explainBinary(error: Error): never {
  if (!error.message.startsWith("Cannot read binary file")) throw error;
  throw new Error(`${error.message}. Text in UTF-16 counts as binary: convert it to UTF-8 with a command.`);
}

/** For an image, or a result that a hook replaced whole. */
function withoutPage({ text }: ToolResult): string {
  if (/^(Image|PDF) read successfully/.test(text)) throw new Error("The file is an image or a PDF, which has no text.");
  if (CUT_PAGE.test(text) || text.includes(CUT_LINE))
    throw incomplete("the file", "Read fewer lines, with offset and limit.");
  return shownLines(text).join("\n");
}

/** What a model would take for the file's lines: all from the first numbered line to the last, less the numbers. */
function shownLines(text: string): string[] {
  const lines = text.split(/\r?\n|\r$/);
  const isNumbered = (line: string): boolean => /^\d+: /.test(line);
  if (!lines.some(isNumbered)) throw reworded(text);
  return lines
    .slice(lines.findIndex(isNumbered), lines.findLastIndex(isNumbered) + 1)
    .map((line) => line.replace(/^\d+: /, ""));
}
