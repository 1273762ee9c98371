import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A lone carriage return ends a line only in a file that has no line feed, so that lines count as `read` counts them. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, "utf-8");
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}

export const readText = (file: string): string => decode(readFileSync(file));

export const hashOf = (content: Uint8Array | string): string => createHash("sha1").update(content).digest("hex");

export const splitLines = (text: string): string[] => text.split(/\r?\n/);

/** The text of a file that need not be there. */
export function readOptional(file: string): string | undefined {
  try {
    return readText(file);
  } catch {
    return undefined;
  }
}
