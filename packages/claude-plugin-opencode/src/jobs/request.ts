import type { Flags } from "../arguments/flags.ts";
import type { Job, JobKind } from "./job.ts";

/** The first line that a launcher sends to its worker. */
export interface JobRequest {
  kind: JobKind;
  root: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  flags: Flags;
  text: string;
  claudeSession?: string;
  claudePrompt?: string;
}

/** A line from a worker to its launcher: the job each time it changes, or why there will be none. */
export type WorkerMessage = { job: Job } | { refusal: string };

/** The file descriptor on which launcher and worker talk. */
export const CHANNEL_FD = 3;
