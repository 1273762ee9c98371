import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { parseJson, readLines } from "opencode-plugin-core/client";
import { entryPath } from "../entry-path.ts";
import { UserError } from "../user-error.ts";
import type { Job } from "./job.ts";
import { CHANNEL_FD, type JobRequest, type WorkerMessage } from "./request.ts";

export interface Waiting {
  /** How long to wait for the end. The start is always waited for. */
  waitMs?: number;
  /** Cancels the job. */
  signal?: AbortSignal;
  onChange?: (job: Job) => void;
}

/** Starts a job in a process of its own. Resolves to the job as it stands when the wait is over. */
export async function launch(request: JobRequest, { waitMs, signal, onChange }: Waiting): Promise<Job> {
  const deadline = waitMs === undefined ? undefined : Date.now() + waitMs;
  const channel = spawnWorker(request.root);
  channel.write(`${JSON.stringify(request)}\n`);
  signal?.addEventListener("abort", () => channel.write("cancel\n"));

  let job: Job | undefined;
  let timer: NodeJS.Timeout | undefined;
  let gaveUp = false;
  await new Promise<void>((resolve, reject) => {
    channel.on("error", () => {}).on("close", resolve);
    readLines(channel, (line) => {
      // A worker that is killed leaves its last line cut off.
      const message = parseJson(line) as WorkerMessage | undefined;
      if (!message) return;
      if ("refusal" in message) return reject(new UserError(message.refusal));
      job = message.job;
      onChange?.(job);
      if (job.status !== "running" || request.flags.background) return resolve();
      if (deadline === undefined) return;
      // Half closing lets a result that is already on its way arrive, since the worker counts it as handed over.
      timer ??= setTimeout(() => {
        gaveUp = true;
        channel.end();
      }, deadline - Date.now());
    });
  }).finally(() => {
    clearTimeout(timer);
    channel.destroy();
  });

  if (!job) throw new UserError("The job's worker process ended before the job started. Try again.");
  if (job.status !== "running" || request.flags.background || gaveUp) return job;
  return afterWorkerDeath(request.root, job);
}

function spawnWorker(cwd: string): Socket {
  const command = [process.execPath, entryPath("worker")];
  // Claude Code ends a command by killing its descendants. A shell that exits at once takes the worker out of them.
  const [file, ...args] = process.platform === "win32" ? command : ["/bin/sh", "-c", '"$0" "$1" &', ...command];
  const child = spawn(file as string, args, {
    cwd,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  child.on("error", () => {}).unref();
  return child.stdio[CHANNEL_FD] as Socket;
}

async function afterWorkerDeath(root: string, job: Job): Promise<Job> {
  const [{ awaitJob }, { claimResult, openStore, recordFile }] = await Promise.all([
    import("./load.ts"),
    import("./store.ts"),
  ]);
  const store = openStore(root);
  claimResult(recordFile(store, job));
  return awaitJob(store, job, []);
}
