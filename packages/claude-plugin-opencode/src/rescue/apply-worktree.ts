import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { git, pathsBetween } from "../git/git.ts";
import { currentTree, withIndexCopy, writeTree } from "../git/scratch-index.ts";
import { isGarbled, readStatus } from "../git/status.ts";
import { UserError } from "../user-error.ts";
import { mergeTrees } from "./merge-trees.ts";
import { startOf } from "./worktree.ts";

/** Merges a worktree's changes into the repository's files: all of them or none. The user's index stays as it is. */
export async function applyWorktree(root: string, dir: string): Promise<{ applied: string[]; conflicts: string[] }> {
  const base = await startOf(dir);
  if (!base) throw new UserError(`The worktree at ${dir} was never ready for work, or git has lost track of it.`);
  const { nested, modified, untracked } = await readStatus(dir);
  const garbled = [...modified, ...untracked].find(isGarbled);
  if (garbled) throw new UserError(`Nothing was changed: the name of ${garbled} is not UTF-8. Rename it in ${dir}.`);
  if (nested.length) {
    throw new UserError(
      `Nothing was changed: git cannot carry the nested repository ${nested.join(", ")}. Move it out of ${dir} first.`,
    );
  }
  const theirs = await currentTree(dir);
  return withIndexCopy(root, async (index) => {
    const ours = await writeTree(root, index);
    const merge = await mergeTrees(root, base, ours, theirs);
    if ("conflicts" in merge) return { applied: [], conflicts: merge.conflicts };
    const added = await pathsBetween(root, ours, merge.tree, "--diff-filter=A");
    const deleted = new Set(await pathsBetween(root, ours, merge.tree, "--diff-filter=D"));
    // git would overwrite an ignored file without a word.
    const conflicts = added.filter((file) => filesInTheWay(root, file).some((other) => !deleted.has(other)));
    if (conflicts.length) return { applied: [], conflicts };
    await git(root, ["update-index", "-q", "--refresh"], { index });
    await git(root, ["read-tree", "-m", "-u", ours, merge.tree], { index });
    return { applied: await pathsBetween(root, ours, merge.tree), conflicts };
  });
}

/** What is on disk at a new file's place: a file there, a file where it needs a folder, or the files of a folder there. */
function filesInTheWay(root: string, file: string): string[] {
  let walked = "";
  for (const name of file.split("/")) {
    walked = path.posix.join(walked, name);
    const stats = lstatSync(path.join(root, walked), { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) return [walked];
  }
  return readdirSync(path.join(root, file)).flatMap((name) => filesInTheWay(root, `${file}/${name}`));
}
