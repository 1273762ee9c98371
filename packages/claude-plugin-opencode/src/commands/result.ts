import { requireRoot } from "../git/find-root.ts";
import type { Job } from "../jobs/job.ts";
import { awaitJob, findJob, loadJobs } from "../jobs/load.ts";
import { listEntries, openStore, type Store } from "../jobs/store.ts";
import { type Caller, jobOutcome, type Run, waitLimit } from "./command.ts";
import { isOwner, noteShown, onlyJob } from "./pick-job.ts";

export const result: Run = async (args, caller) => {
  const store = openStore(requireRoot(caller.cwd));
  let job = await (args.text ? findJob(store, args.text) : expectedJob(store, caller));
  if (args.flags.wait || args.flags["wait-ms"]) {
    caller.onProgress?.(job);
    job = await awaitJob(store, job, isOwner(job, caller) ? ["collect"] : [], waitLimit(args, caller));
  }
  noteShown(store, job, caller);
  return jobOutcome(job, args, caller);
};

/** The job whose result nobody has seen yet, else the newest. */
async function expectedJob(store: Store, caller: Caller): Promise<Job> {
  const entries = listEntries(store, caller.claudeSession);
  const { jobs } = await loadJobs(
    store,
    entries.filter(({ open }) => open),
  );
  return !jobs.length && entries[0] ? findJob(store, entries[0].id) : onlyJob(jobs, "to show", caller);
}
