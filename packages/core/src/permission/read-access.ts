import path from "node:path";
import { decider, type Rule } from "./rules.ts";

/** How a host names a file when it checks `read`. */
export interface Naming {
  /** The folders inside which no `external_directory` permission is needed. */
  inside: string[];
  /** Names are relative to this folder. */
  base: string;
  /** v2 names a file outside the project by its absolute path. */
  absoluteOutside: boolean;
}

export interface ReadRules extends Naming {
  rules: Rule[];
}

const slashed = (file: string): string => file.split(path.sep).join("/");

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** The top of the project. Outside a repository, the hosts name the root of the file system. */
export const projectRoot = (directory: string, worktree: string): string =>
  worktree === path.parse(worktree).root ? directory : worktree;

export function isExternal({ inside }: Naming, file: string): boolean {
  return !inside.some((folder) => isInside(folder, file));
}

export function readName(naming: Naming, file: string): string {
  return slashed(naming.absoluteOutside && isExternal(naming, file) ? file : path.relative(naming.base, file) || ".");
}

export const externalName = (folder: string): string => slashed(path.join(folder, "*"));

/**
 * Tells whether `read` may show the file at an absolute path without asking.
 * A folder outside the project that needs approval passes, so authorize the folder first.
 */
export function readFilter(access: ReadRules): (file: string) => boolean {
  const read = decider(access.rules, "read");
  const enter = decider(access.rules, "external_directory");
  const guardsOutside = access.rules.some((rule) => rule.permission !== "read" && rule.action === "deny");
  const barred = (file: string): boolean =>
    isExternal(access, file) && enter(externalName(path.dirname(file))) === "deny";
  return (file) => read(readName(access, file)) === "allow" && !(guardsOutside && barred(file));
}
