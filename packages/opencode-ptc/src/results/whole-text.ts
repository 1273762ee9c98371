import { readFile, stat } from "node:fs/promises";
import type { ToolResult } from "../driver/driver.ts";
import { limits } from "../limits.ts";

export function incomplete(what: string, advice: string): Error {
  return new Error(
    `opencode cut ${what}, and a plugin's hook changed the part it kept, so the rest is withheld. ${advice}`,
  );
}

export async function readBounded(file: string): Promise<Buffer> {
  const { size } = await stat(file);
  if (size > limits.resultBytes)
    throw new Error(`The text has ${size} bytes; a call may return ${limits.resultBytes >> 20} MB.`);
  return readFile(file);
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
