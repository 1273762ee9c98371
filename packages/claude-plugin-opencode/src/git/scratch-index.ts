import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { git, joinNul } from "./git.ts";
import { readStatus } from "./status.ts";

/** Runs `use` with the path of an index file that does not exist yet, alone in a temporary folder. */
export async function withEmptyIndex<Result>(use: (index: string) => Promise<Result>): Promise<Result> {
  const dir = mkdtempSync(path.join(os.tmpdir(), "opencode-index-"));
  try {
    return await use(path.join(dir, "index"));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** Runs `use` with a copy of the repository's index, so that what the user has staged stays as it is. */
export function withIndexCopy<Result>(cwd: string, use: (index: string) => Promise<Result>): Promise<Result> {
  return withEmptyIndex(async (index) => {
    const original = path.resolve(cwd, await git(cwd, ["rev-parse", "--git-path", "index"]));
    if (existsSync(original)) {
      const { atime, mtime } = statSync(original);
      copyFileSync(original, index);
      // git trusts an entry's timestamps only if the index is newer, so a fresh copy would hide recent edits.
      utimesSync(index, atime, mtime);
    }
    return use(index);
  });
}

/** Brings an index copy up to the files on disk, untracked ones included, and returns their tree. */
export async function writeTree(cwd: string, index: string): Promise<string> {
  const { modified, untracked } = await readStatus(cwd);
  const input = joinNul([...modified, ...untracked]);
  await git(cwd, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { index, input });
  return git(cwd, ["write-tree"], { index });
}

export const currentTree = (cwd: string): Promise<string> => withIndexCopy(cwd, (index) => writeTree(cwd, index));
