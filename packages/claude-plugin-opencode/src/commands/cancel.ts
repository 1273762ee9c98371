import { requireRoot } from "../git/find-root.ts";
import { awaitJob, findJob, runningJobs } from "../jobs/load.ts";
import { openStore } from "../jobs/store.ts";
import { renderJob } from "../render/job.ts";
import { UserError } from "../user-error.ts";
import type { Run } from "./command.ts";
import { isOwner, onlyJob } from "./pick-job.ts";

const WAIT_MS = 30_000;

export const cancel: Run = async ({ text: id }, caller) => {
  const store = openStore(requireRoot(caller.cwd));
  const target = id
    ? await findJob(store, id)
    : onlyJob(await runningJobs(store, caller.claudeSession), "running", caller);
  if (target.status !== "running")
    return { json: target, text: () => `${target.id} has ended already: ${target.status}.` };
  const job = await awaitJob(store, target, isOwner(target, caller) ? ["collect", "cancel"] : ["cancel"], WAIT_MS);
  if (job.status === "running") {
    throw new UserError(
      `${job.id} was told to end, but its worker (pid ${job.pid}) has not within ${WAIT_MS / 1000} seconds.`,
    );
  }
  return { json: job, text: () => renderJob(job, caller.prefix) };
};
