import { messageOf } from "opencode-plugin-core/client";
import { connect, type Opencode } from "../opencode/index.ts";
import { planRescue } from "../rescue/plan-rescue.ts";
import { readSettings } from "../settings/settings.ts";
import type { ControlSocket } from "./control-socket.ts";
import { ended, type Job, newJob } from "./job.ts";
import type { Plan } from "./plan.ts";
import type { JobRequest, WorkerMessage } from "./request.ts";
import { claimResult, markOpen, openStore, recordFile, type Store, saveJob } from "./store.ts";

const SAVE_INTERVAL_MS = 200;

type Send = (message: WorkerMessage) => void;

/** Checks a request, runs it as a job and keeps its record. `launcherWaits` is asked just before the job starts. */
export async function runJob(
  request: JobRequest,
  control: ControlSocket,
  send: Send,
  launcherWaits: () => boolean,
): Promise<void> {
  const store = openStore(request.root);
  const connections: Opencode[] = [];
  try {
    const { values: settings, warnings } = await readSettings(request.root);
    const open = async (directory: string): Promise<Opencode> => {
      const opencode = await connect({ directory, env: request.env, server: !request.flags["no-server"] });
      connections.push(opencode);
      if (opencode.fallbackReason) warnings.push(`This job ran without the warm server: ${opencode.fallbackReason}`);
      return opencode;
    };
    const planJob = request.kind === "rescue" ? planRescue : (await import("../review/plan-review.ts")).planReview;
    const plan = await planJob({ request, store, settings, connect: open });
    // A job whose id nobody was given must not start.
    if (!launcherWaits() || control.signal.aborted) return send({ refusal: "Cancelled before the job started." });
    const { kind, claudeSession, claudePrompt } = request;
    const job = newJob({
      kind,
      ...plan.fields,
      claudeSession,
      claudePrompt,
      pid: process.pid,
      socket: control.address,
    });
    if (warnings.length) job.warnings = warnings;
    await record(store, job, plan, control, send);
  } catch (error) {
    send({ refusal: messageOf(error) });
  } finally {
    control.close();
    await Promise.allSettled(connections.map((opencode) => opencode.close()));
  }
}

async function record(store: Store, job: Job, plan: Plan, control: ControlSocket, send: Send): Promise<void> {
  const file = recordFile(store, job);
  markOpen(file);
  await saveJob(store, job);
  send({ job });

  let pendingSave: NodeJS.Timeout | undefined;
  const update = (changes: Partial<Job>): void => {
    const moved = changes.step !== job.step;
    Object.assign(job, changes);
    if (moved) send({ job: { ...job, output: "" } });
    pendingSave ??= setTimeout(() => {
      pendingSave = undefined;
      // Progress that cannot be stored is no reason to stop; the final save reports the cause.
      saveJob(store, job).catch(() => {});
    }, SAVE_INTERVAL_MS);
  };
  const outcome = await plan
    .run({ id: job.id, signal: control.signal, update })
    .catch(
      (error): Partial<Job> => ({ status: control.signal.aborted ? "cancelled" : "failed", error: messageOf(error) }),
    );
  clearTimeout(pendingSave);

  const warnings = [...(job.warnings ?? []), ...(outcome.warnings ?? [])];
  const final = ended(job, { ...outcome, ...(warnings.length > 0 && { warnings }) });
  if (control.isCollected()) claimResult(file);
  await saveJob(store, final).catch((error) => {
    final.warnings = [...(final.warnings ?? []), `This result could not be stored: ${messageOf(error)}`];
  });
  send({ job: final });
}
