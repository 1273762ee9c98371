import type { Flags } from "../arguments/flags.ts";
import type { Choice } from "../opencode/index.ts";
import type { Settings } from "../settings/settings.ts";
import { UserError } from "../user-error.ts";
import type { Job } from "./job.ts";
import { findJob, loadJobs, runningJobs } from "./load.ts";
import type { PlanContext } from "./plan.ts";
import { listEntries, type Store } from "./store.ts";

/** The job whose opencode session this request continues, if it asks to continue one. */
export async function threadToResume({ request, store }: PlanContext): Promise<Job | undefined> {
  const { resume, "resume-job": id } = request.flags;
  if (!resume && !id) return undefined;
  const family = request.kind === "rescue" ? "task" : "review";
  const thread = id ? await findJob(store, id) : await newestThread(store, family);
  if (!thread) throw new UserError(`This repository has no ${family} to resume. Leave out --resume to start one.`);
  const busy = (await runningJobs(store)).find(
    (job) => job.id === thread.id || (job.sessionId && job.sessionId === thread.sessionId),
  );
  if (busy) throw new UserError(`${busy.id} is still running in that thread. Wait for it or cancel it, then resume.`);
  if (!thread.sessionId) throw new UserError(`${thread.id} ended before it had an opencode session to resume.`);
  return thread;
}

async function newestThread(store: Store, family: string): Promise<Job | undefined> {
  for (const entry of listEntries(store).filter(({ id }) => id.startsWith(family))) {
    const [job] = (await loadJobs(store, [entry])).jobs;
    if (job?.sessionId || job?.status === "running") return job;
  }
  return undefined;
}

/**
 * One choice for each model asked for: the flags, else the resumed thread's, else the saved defaults.
 * A variant belongs to its model, so it is not carried over to another.
 */
export function chooseModels(flags: Flags, settings: Partial<Settings>, thread?: Job): Choice[] {
  const fallback = thread ? { model: thread.model?.split(", ")[0], variant: thread.variant } : settings;
  const specs = flags.model ? [...new Set(flags.model)] : [fallback.model];
  return specs.map((spec) => {
    const [model, variant] = spec?.split("#") ?? [];
    const inherited = spec === fallback.model ? fallback.variant : undefined;
    return { model, variant: flags.variant ?? variant ?? inherited, agent: flags.agent ?? thread?.agent };
  });
}
