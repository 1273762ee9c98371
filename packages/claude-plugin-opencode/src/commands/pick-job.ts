import type { Job } from "../jobs/job.ts";
import { claimResult, recordFile, type Store } from "../jobs/store.ts";
import { renderRow } from "../render/job.ts";
import { firstOf } from "../render/units.ts";
import { UserError } from "../user-error.ts";
import type { Caller } from "./command.ts";

/** The one job that a command without an id can mean. `what` completes "no job ...". */
export function onlyJob(candidates: Job[], what: string, { claudeSession, prefix }: Caller): Job {
  const [job, ...others] = candidates;
  if (!job && !claudeSession) throw new UserError(`This repository has no job ${what}.`);
  if (!job) throw new UserError(`This Claude session has no job ${what}. \`${prefix}status --all\` lists the others.`);
  if (others.length)
    throw new UserError(
      `Several jobs could be meant. Give one's id:\n${firstOf(candidates.map(renderRow), 20).join("\n")}`,
    );
  return job;
}

/** Only the session that launched a job can use up its notice: a look from elsewhere tells that Claude nothing. */
export const isOwner = (job: Job, { claudeSession }: Caller): boolean =>
  !job.claudeSession || job.claudeSession === claudeSession;

export function noteShown(store: Store, job: Job, caller: Caller): void {
  if (job.status !== "running" && isOwner(job, caller)) claimResult(recordFile(store, job));
}
