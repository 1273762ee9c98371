import { existsSync, realpathSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { isInside } from "./read-access.ts";
import { type Action, decider, type Rule } from "./rules.ts";

export interface Place {
  directory: string;
  /** The root of the repository. */
  root: string;
  /** The folder that the host's `read` patterns are relative to. */
  patternBase: string;
}

/** Refuses a `read` or `grep` whose path leads, through a link, to something that the rules keep back. */
export function checkPath(tool: string, input: Record<string, unknown>, rules: Rule[], place: Place): void {
  const key = "filePath" in input ? "filePath" : "path";
  const typed = input[key];
  if (typeof typed !== "string") return;
  const file = path.resolve(place.directory, typed.replace(/^~(?=[\\/]|$)/, os.homedir()));
  if (!existsSync(file)) return;
  const real = realpathSync.native(file);
  if (real === file && !isToolOutput(real) && tool === "grep") return;
  const action = accessTo(rules, place)(file);
  // On a link, opencode would ask about the link's name and not about the file's.
  if (action === "deny" || (action === "ask" && real !== file)) {
    throw new Error(`The permission rules keep ${typed} from this read-only session.`);
  }
  // Given a link, v1's grep searches the target's folder but names the hits after the link's.
  if (tool === "grep") input[key] = real;
}

/** grep's output without the files that `read` may not show. Nothing in it tells whether those had hits. */
export function filterGrep(output: string, rules: Rule[], place: Place): { text: string; matches: number } {
  const access = accessTo(rules, place);
  const kept: string[] = [];
  let visible = false;
  let matches = 0;
  let cutShort = false;
  for (const line of output.split("\n")) {
    if (/^ {2}Line \d+: /.test(line)) {
      if (visible) matches++;
      if (visible) kept.push(line);
    } else if (line.endsWith(":") && path.isAbsolute(line)) {
      const file = line.slice(0, -1);
      visible = existsSync(file) && access(file) === "allow";
      if (visible) kept.push("", line);
    } else cutShort ||= line.includes("truncated");
  }
  const note = cutShort ? ["", "(Results are truncated. Narrow the path or the pattern.)"] : [];
  return { text: [`Found ${matches} matches`, ...kept, ...note].join("\n"), matches };
}

/** What the rules say of the file that a path really leads to. */
function accessTo(rules: Rule[], { root, patternBase }: Place): (file: string) => Action {
  const read = decider(rules, "read");
  const realRoot = realpathSync.native(root);
  const realBase = realpathSync.native(patternBase);
  return (file) => {
    const real = realpathSync.native(file);
    if (isInside(realRoot, real)) return read(path.relative(realBase, real));
    return isInside(root, file) || isToolOutput(real) ? "deny" : read(real);
  };
}

/** opencode saves a long result there whole, before any plugin has filtered it. */
const isToolOutput = (file: string): boolean => /[\\/]opencode[\\/]tool-output([\\/]|$)/.test(file);
