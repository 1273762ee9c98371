import { requireRoot } from "../git/find-root.ts";
import type { Job } from "../jobs/job.ts";
import { findJob, loadJobs } from "../jobs/load.ts";
import { asideFolder, listEntries, openStore, type Store } from "../jobs/store.ts";
import { holdsWork } from "../render/job.ts";
import { listing, paragraphs } from "../render/units.ts";
import { applyWorktree } from "../rescue/apply-worktree.ts";
import { setIgnoredAside } from "../rescue/ignored-files.ts";
import { discardWorktree, isInUse, removeWorktree } from "../rescue/worktree.ts";
import { UserError } from "../user-error.ts";
import { type Caller, EXIT, type Run } from "./command.ts";
import { onlyJob } from "./pick-job.ts";

export const apply: Run = async ({ flags, text }, caller) => {
  const store = openStore(requireRoot(caller.cwd));
  const job = text
    ? await findJob(store, text)
    : onlyJob(await unapplied(store, caller), "with a worktree to apply", caller);
  const { id, worktree } = job;
  if (!worktree) throw new UserError(`${id} did not run with --worktree, so it has nothing to apply.`);
  if (!holdsWork(job)) throw new UserError(`The worktree of ${id} has been applied or discarded already.`);
  if (await isInUse(store, worktree))
    throw new UserError(`A job still runs in the worktree of ${id}. Wait for it or cancel it.`);

  if (flags.discard) {
    await discardWorktree(store.root, worktree);
    return { json: { id, discarded: true }, text: () => `Discarded the worktree of ${id}.` };
  }
  const { applied, conflicts } = await applyWorktree(store.root, worktree);
  const json = { id, applied, conflicts };
  if (conflicts.length) {
    const list = listing(`Nothing was changed: ${id} conflicts with your files.`, conflicts);
    const next = `Settle them here or in ${worktree} and apply again, or use --discard.`;
    return { json, text: () => paragraphs(list, next), exitCode: EXIT.failed };
  }
  const folder = asideFolder(store, id);
  const ignored = await setIgnoredAside(worktree, folder);
  await removeWorktree(store.root, worktree);
  return {
    json: { ...json, ...(ignored.length > 0 && { ignored, ignoredIn: folder }) },
    text: () =>
      paragraphs(
        listing(`Applied ${id}:`, applied) || `${id} had no changes to apply. Its worktree is removed.`,
        listing(`Not applied, because git ignores them, and kept in ${folder}:`, ignored, 10),
      ),
  };
};

/** The newest job of each worktree that still exists. */
async function unapplied(store: Store, { claudeSession }: Caller): Promise<Job[]> {
  const holders = (await loadJobs(store, listEntries(store, claudeSession))).jobs.filter(holdsWork);
  return holders.filter((job) => job === holders.find(({ worktree }) => worktree === job.worktree));
}
