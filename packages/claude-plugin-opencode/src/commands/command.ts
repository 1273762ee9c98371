import type { Arguments } from "../arguments/parse.ts";
import type { Job } from "../jobs/job.ts";
import { type Prefix, renderJob } from "../render/job.ts";

/** Where a command was typed: a terminal, or Claude Code. */
export interface Caller {
  cwd: string;
  prefix: Prefix;
  claudeSession?: string;
  claudePrompt?: string;
  transcriptPath?: string;
  /** The longest that the caller can wait for a job. */
  maxWaitMs?: number;
  /** What this process gets when the user wants the job stopped. Any other end of it leaves the job running. */
  cancelSignal: NodeJS.Signals;
  onProgress?(job: Job): void;
  readInput?(): Promise<string>;
  /** For what has no place in the JSON. */
  warn?(message: string): void;
}

export const EXIT = { ok: 0, failed: 1, findings: 2, stillRunning: 3 } as const;

export interface Outcome {
  /** A function, so that a long list is not rendered for `--json`. */
  text(): string;
  json: unknown;
  exitCode?: number;
}

export type Run = (args: Arguments, caller: Caller) => Promise<Outcome>;

/** A job's result, with the exit code that its end deserves. */
export function jobOutcome(job: Job, { flags }: Arguments, { prefix }: Caller): Outcome {
  const shown = { json: job, text: () => renderJob(job, prefix) };
  if (job.status === "running") return { ...shown, exitCode: EXIT.stillRunning };
  if (job.status !== "completed") return { ...shown, exitCode: EXIT.failed };
  return { ...shown, exitCode: flags["fail-on-findings"] && job.verdict === "FIX FIRST" ? EXIT.findings : EXIT.ok };
}

export function waitLimit({ flags }: Arguments, { maxWaitMs }: Caller): number | undefined {
  const limits = [flags["wait-ms"], maxWaitMs].filter((limit) => limit !== undefined);
  return limits.length ? Math.min(...limits) : undefined;
}
