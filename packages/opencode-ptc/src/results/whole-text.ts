import { readFile, stat } from "node:fs/promises";
import type { ToolResult } from "../driver/driver.ts";
import { limits } from "../limits.ts";

export function incomplete(what: string, advice: string): Error {
  return new Error(
    `opencode cut ${what}, and a plugin's hook changed the part it kept, so the rest is withheld. ${advice}`,
  );
}

/** For a result that is not in the form of opencode's own tool, so that nothing shows whether it is whole. */
export function reworded(text: string): Error {
  return new Error(`A plugin replaced the result with a text that a script cannot rely on: ${text.slice(0, 300)}`);
}

export async function readBounded(file: string): Promise<Buffer> {
  checkSize((await stat(file)).size);
  return readFile(file);
}

export function checkSize(size: number): void {
  if (size > limits.resultBytes)
    throw new Error(
      `The text is over ${limits.resultBytes >> 20} MB, the most that a call may return. Filter it with a command.`,
    );
}

/** A result's text. If the host cut it, the whole comes from the host's own copy, unless a hook changed the rest. */
export async function wholeText({ text, cut }: ToolResult): Promise<string> {
  if (!cut) return text;
  const whole = (await readBounded(cut.file)).toString();
  // A tail may begin inside a character.
  const isUntouched =
    cut.kept === "head"
      ? whole.startsWith(cut.shown)
      : whole.trimEnd().endsWith(cut.shown.replace(/^\uFFFD+/, "").trimEnd());
  if (!isUntouched) throw incomplete("the output", "Ask for less.");
  return whole;
}
