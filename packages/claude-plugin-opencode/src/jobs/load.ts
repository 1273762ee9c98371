import { rmSync } from "node:fs";
import { mistyped, UserError } from "../user-error.ts";
import { ended, type Job } from "./job.ts";
import {
  type Damaged,
  describeDamage,
  type Entry,
  isDamaged,
  listEntries,
  readRecord,
  recordFile,
  type Store,
  saveJob,
} from "./store.ts";
import type { Order } from "./worker-link.ts";

const WORKER_GONE = "The job's worker process ended before the job did: it was killed, or the machine restarted.";

/** Reads records. A job whose worker is gone is stored as failed on the way. */
export async function loadJobs(store: Store, entries: Entry[]): Promise<{ jobs: Job[]; damaged: Damaged[] }> {
  const jobs: Job[] = [];
  const damaged: Damaged[] = [];
  for (const entry of entries) {
    const record = readRecord(entry);
    if (isDamaged(record)) damaged.push(record);
    else jobs.push(record.status === "running" ? await confirmRunning(store, record) : record);
  }
  return { jobs, damaged };
}

export async function runningJobs(store: Store, claudeSession?: string): Promise<Job[]> {
  const { jobs } = await loadJobs(
    store,
    listEntries(store, claudeSession).filter(({ open }) => open),
  );
  return jobs.filter(({ status }) => status === "running");
}

/** The job with this id, or with the one id that starts so. The part before the dash may be left out. */
export async function findJob(store: Store, typed: string): Promise<Job> {
  const prefix = typed.toLowerCase();
  const entries = listEntries(store);
  const matches = entries.filter(({ id }) => id.startsWith(prefix) || id.includes(`-${prefix}`));
  if (!matches.length) {
    const ids = entries.map(({ id }) => id);
    throw mistyped(`No job of this repository has the id "${typed}".`, prefix, ids);
  }
  if (matches.length > 1) {
    const ids = matches.slice(0, 20).map(({ id }) => id);
    throw new UserError(`"${typed}" starts the ids of ${matches.length} jobs. Name one: ${ids.join(", ")}.`);
  }
  const { jobs, damaged } = await loadJobs(store, matches);
  if (damaged[0]) throw new UserError(describeDamage(damaged[0]));
  return jobs[0] as Job;
}

/** The job once it has ended, or as it stands after `waitMs`. */
export async function awaitJob(store: Store, job: Job, orders: Order[], waitMs?: number): Promise<Job> {
  if (!job.socket) return job;
  const { awaitWorker } = await import("./worker-link.ts");
  await awaitWorker(job.socket, orders, waitMs);
  return findJob(store, job.id);
}

async function confirmRunning(store: Store, job: Job): Promise<Job> {
  const { reachWorker } = await import("./worker-link.ts");
  try {
    const socket = job.socket && (await reachWorker(job.socket));
    if (socket) {
      socket.destroy();
      return job;
    }
  } catch {
    // A sandbox may forbid the connection, which says nothing about the worker.
    return job;
  }
  // The worker may have finished between the read and the connection.
  const latest = readRecord({ id: job.id, file: recordFile(store, job) });
  if (isDamaged(latest)) return job;
  if (latest.status !== "running") return latest;
  const failed = ended(latest, { status: "failed", error: WORKER_GONE });
  await saveJob(store, failed);
  if (job.socket) rmSync(job.socket, { force: true });
  return failed;
}
