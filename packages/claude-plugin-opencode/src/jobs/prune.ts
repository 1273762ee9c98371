import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { loadJobs } from "./load.ts";
import { asideFolder, claimResult, listEntries, recordFile, type Store } from "./store.ts";

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** Deletes what ended over 30 days ago. Damaged records stay, and so do jobs whose worktree holds changes. */
export async function prune(store: Store): Promise<void> {
  const cutoff = Date.now() - KEEP_MS;
  const old = listEntries(store).filter(({ startedAt }) => startedAt < cutoff);
  for (const job of (await loadJobs(store, old)).jobs) {
    if (job.endedAt === undefined || job.endedAt >= cutoff) continue;
    if (job.worktree && existsSync(job.worktree)) {
      const { hasChanges, isInUse, removeWorktree } = await import("../rescue/worktree.ts");
      if ((await isInUse(store, job.worktree)) || (await hasChanges(job.worktree))) continue;
      await removeWorktree(store.root, job.worktree);
    }
    claimResult(recordFile(store, job));
    rmSync(recordFile(store, job), { force: true });
  }
  for (const folder of [path.join(store.dir, "gate"), asideFolder(store, "")].filter(existsSync)) {
    for (const file of readdirSync(folder).map((name) => path.join(folder, name))) {
      if (statSync(file).mtimeMs < cutoff) rmSync(file, { recursive: true, force: true });
    }
  }
}
