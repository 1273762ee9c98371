import { git, splitNul } from "./git.ts";

export interface TreeStatus {
  /** Unset before the first commit. */
  head?: string;
  /** Tracked paths that differ from `head`, in the index or on disk. */
  modified: string[];
  staged: string[];
  unmerged: string[];
  untracked: string[];
  /** Repositories of their own: untracked ones, and submodules with changes inside. */
  nested: string[];
}

/** How many fields come before the path, by the first letter of a porcelain v2 record. */
const FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1 };

export async function readStatus(cwd: string, pathspecs: string[] = []): Promise<TreeStatus> {
  const options = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"];
  const status: TreeStatus = { modified: [], staged: [], unmerged: [], untracked: [], nested: [] };
  for (const record of splitNul(await git(cwd, ["status", ...options, "--", ...pathspecs]))) {
    const type = record.charAt(0);
    const file = record.split(" ").slice(FIELDS[type]).join(" ");
    if (type === "#") status.head ??= /^# branch\.oid ([0-9a-f]+)$/.exec(record)?.[1];
    else if (type === "?") (file.endsWith("/") ? status.nested : status.untracked).push(file);
    else {
      status.modified.push(file);
      if (/^1 .. S(?!\.{3})/.test(record)) status.nested.push(file);
      if (type === "u") status.unmerged.push(file);
      else if (record[2] !== ".") status.staged.push(file);
    }
  }
  return status;
}

/** A name whose bytes are not UTF-8 cannot be handed back to git. */
export const isGarbled = (file: string): boolean => file.includes("\uFFFD");
