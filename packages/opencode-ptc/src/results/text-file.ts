import { isUtf8 } from "node:buffer";
import type { Page } from "../driver/driver.ts";

export const MAX_LINE = 2000;
export const CUT_LINE = `... (line truncated to ${MAX_LINE} chars)`;

/** A file's exact text, in the lines that the host's `read` counts. */
export class TextFile {
  /** Each line, then its line end, and so on. */
  readonly #parts: string[];
  readonly lineEnd: string;

  constructor(bytes: Buffer, lineBreak: RegExp) {
    if (!isUtf8(bytes))
      throw new Error("The file is not UTF-8, so its text would not be exact. Convert it with a command.");
    // This drops a byte order mark, which the hosts' `write` and `edit` put back.
    this.#parts = new TextDecoder().decode(bytes).split(new RegExp(`(${lineBreak.source})`));
    this.lineEnd = this.#parts[1] ?? "\n";
  }

  slice(first: number, count: number): string {
    return this.#parts.slice((first - 1) * 2, (first - 1 + count) * 2).join("");
  }

  /** Whether the page is just what the host makes of these lines, so that no hook has changed it. */
  isShownIn({ page, text }: { page: Page; text: string }): boolean {
    if (!page.hasMore && this.slice(page.last + 1, Number.POSITIVE_INFINITY).trim()) return false;
    let expected = "\n";
    for (let number = page.first; number <= page.last; number++) {
      const line = this.#parts[(number - 1) * 2] ?? "";
      expected += `${number}: ${line.length > MAX_LINE ? line.slice(0, MAX_LINE) + CUT_LINE : line}\n`;
    }
    return `${text}\n`.replaceAll("\r", "").includes(expected.replaceAll("\r", ""));
  }
}
