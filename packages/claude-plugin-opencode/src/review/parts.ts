import path from "node:path";
import type { Diff, LeftOut } from "./collect-diff.ts";
import type { FileChange } from "./parse-diff.ts";

export interface Part {
  text: string;
  files: string[];
}

export interface Coverage {
  reviewed: string[];
  leftOut: LeftOut[];
  parts: number;
}

export interface Split {
  parts: Part[];
  /** Left out on purpose. The reviewer is told their names. */
  leftOut: LeftOut[];
  /** Files that did not fit, whole or in part, in the allowed number of parts. */
  overCap: string[];
}

const UNKNOWN_CONTEXT_TOKENS = 100_000;
/** Past this, models attend poorly to what they are sent, whatever their window. */
const MAX_PART_BYTES = 500_000;

const LOCKFILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|packages\.lock\.json|Package\.resolved|gradle\.lockfile|.+\.lockb?)$/;

/** Half of the window, at three bytes a token. The rest is for opencode's prompt, files that it reads, and the answer. */
export function partBytes(contextTokens: number | undefined): number {
  return Math.min(Math.floor((contextTokens || UNKNOWN_CONTEXT_TOKENS) * 1.5), MAX_PART_BYTES);
}

export function splitDiff(diff: Diff, readable: (file: string) => boolean, bytes: number, maxParts: number): Split {
  const split: Split = { parts: [], leftOut: [...diff.leftOut], overCap: [] };
  const wanted = diff.changes.filter((change) => {
    const reason = reasonToLeaveOut(change, readable);
    if (reason) split.leftOut.push({ file: change.file, reason });
    return !reason;
  });
  // A file that needs parts of its own goes last, so that one dump of data cannot use up the cap before the code.
  const isHuge = ({ hunks }: FileChange): number => Number(hunks.length > bytes);
  let room = 0;
  for (const change of wanted.sort((a, b) => isHuge(a) - isHuge(b))) {
    for (const piece of pieces(change, bytes)) {
      const size = Buffer.byteLength(piece);
      if (size > room) {
        if (split.parts.length === maxParts) {
          split.overCap.push(change.file);
          break;
        }
        split.parts.push({ text: "", files: [] });
        room = bytes;
      }
      const part = split.parts.at(-1) as Part;
      part.text += piece;
      part.files.push(change.file);
      room -= size;
    }
  }
  return split;
}

function reasonToLeaveOut(
  { file, renamedFrom, binary }: FileChange,
  readable: (file: string) => boolean,
): string | undefined {
  if (!readable(file) || (renamedFrom && !readable(renamedFrom))) return "opencode's rules keep it from being read";
  if (binary) return "binary or UTF-16";
  return LOCKFILE.test(path.posix.basename(file)) ? "lockfile" : undefined;
}

/** A file's diff in pieces of at most `bytes`, each under the file's heading. */
function* pieces(change: FileChange, bytes: number): Generator<string> {
  const heading = headingOf(change);
  const room = Math.max(bytes - Buffer.byteLength(heading), 100);
  let body = "";
  let size = 0;
  // A UTF-16 unit takes three bytes at most.
  for (const line of numberedLines(change.hunks, Math.floor(room / 3) - 20)) {
    const lineSize = Buffer.byteLength(line);
    if (size + lineSize > room) {
      yield heading + body;
      body = "";
      size = 0;
    }
    body += line;
    size += lineSize;
  }
  yield heading + body;
}

function headingOf({ file, renamedFrom, change, oldMode, newMode }: FileChange): string {
  const notes = [renamedFrom ? `renamed from ${JSON.stringify(renamedFrom)}` : change];
  if (newMode === "120000") notes.push("symbolic link");
  else if (newMode === "160000") notes.push("submodule");
  else if (oldMode !== newMode && change !== "added" && change !== "deleted")
    notes.push(`mode ${oldMode} to ${newMode}`);
  return `=== ${JSON.stringify(file)} (${notes.join(", ")})\n`;
}

/**
 * Each line with its number in the new file, which spares the model counting and lets a piece begin anywhere.
 * A line longer than `width` goes on under the same number.
 */
function* numberedLines(hunks: string, width: number): Generator<string> {
  let number = 0;
  for (const line of hunks ? hunks.split("\n") : []) {
    const start = /^@@ -\S+ \+(\d+)\S* @@/.exec(line);
    if (start) number = Number(start[1]);
    const prefix = start ? "" : /^[-\\]/.test(line) ? " " : `${number++} `;
    yield `${prefix}${line.slice(0, width)}\n`;
    for (let at = width; at < line.length; at += width) yield `${prefix}${line[0]}…${line.slice(at, at + width)}\n`;
  }
}
