import { existsSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import { asAbsent, git } from "../git/git.ts";
import { currentTree } from "../git/scratch-index.ts";
import { runningJobs } from "../jobs/load.ts";
import type { RunContext } from "../jobs/plan.ts";
import { type Store, storePath } from "../jobs/store.ts";
import { readWorktreeSetup } from "../settings/repository-settings.ts";
import { copyIgnoredConfig, newlyIgnored, noteIgnored } from "./ignored-files.ts";
import { runSetupCommand } from "./setup-command.ts";

/** The commit that the job's changes are measured from. git keeps `refs/worktree/` apart for each worktree. */
const START = "refs/worktree/opencode-start";

const IDENTITY = {
  GIT_AUTHOR_NAME: "opencode-companion",
  GIT_AUTHOR_EMAIL: "opencode-companion@localhost",
  GIT_COMMITTER_NAME: "opencode-companion",
  GIT_COMMITTER_EMAIL: "opencode-companion@localhost",
};

/**
 * Returns to a thread's worktree, or makes one from the repository's files as they are now.
 * An opencode session is tied to its folder, so a worktree that was applied is made again in the same place.
 */
export async function enterWorktree(store: Store, earlier: string | undefined, running: RunContext): Promise<string> {
  if (earlier && existsSync(earlier) && (await startOf(earlier))) return earlier;
  const dir =
    earlier ?? path.join(realpathSync.native(path.dirname(storePath(store, "worktrees", running.id))), running.id);
  running.update({ step: "making the worktree", worktree: dir });
  await removeWorktree(store.root, dir);
  try {
    await git(store.root, ["worktree", "add", "--quiet", "--force", "--detach", dir, await commitFiles(store.root)]);
    await copyIgnoredConfig(store.root, dir);
    const command = readWorktreeSetup(store);
    if (command) {
      running.update({ step: `setting up the worktree: ${command}` });
      await runSetupCommand(command, dir, store.root, running.signal);
      // What the command wrote is no work of the job's, so it goes before the start.
      await git(dir, ["reset", "--quiet", await commitFiles(dir)]);
    }
    await noteIgnored(dir);
    await git(dir, ["update-ref", START, "HEAD"]);
    return dir;
  } catch (error) {
    await removeWorktree(store.root, dir);
    throw error;
  }
}

/** The tree that a worktree began with. Unset if it was never made ready. */
export function startOf(dir: string): Promise<string | undefined> {
  return git(dir, ["rev-parse", "--verify", "--quiet", `${START}^{tree}`]).catch(asAbsent);
}

/** True also when git cannot tell, as after the repository was cloned anew. */
export async function hasChanges(dir: string): Promise<boolean> {
  const start = await startOf(dir);
  return !start || start !== (await currentTree(dir)) || (await newlyIgnored(dir)).length > 0;
}

export async function isInUse(store: Store, dir: string): Promise<boolean> {
  return (await runningJobs(store)).some(({ worktree }) => worktree === dir);
}

export async function removeWorktree(root: string, dir: string): Promise<void> {
  if (existsSync(dir)) await git(root, ["worktree", "remove", "--force", dir]);
}

/** Deletes a worktree whether or not git still knows of it. */
export function discardWorktree(root: string, dir: string): Promise<void> {
  return removeWorktree(root, dir).catch(() => rmSync(dir, { recursive: true, force: true }));
}

/** A commit of the files on disk, on no branch. It is HEAD itself when they do not differ from that. */
async function commitFiles(dir: string): Promise<string> {
  const [tree, heads] = await Promise.all([
    currentTree(dir),
    git(dir, ["rev-parse", "HEAD", "HEAD^{tree}"]).catch(asAbsent),
  ]);
  const [head, headTree] = heads?.split("\n") ?? [];
  if (head && tree === headTree) return head;
  const parent = head ? ["-p", head] : [];
  return git(dir, ["commit-tree", "--no-gpg-sign", ...parent, "-m", "Uncommitted changes", tree], { env: IDENTITY });
}
