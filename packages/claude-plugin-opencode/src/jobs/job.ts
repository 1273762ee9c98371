import type { Refusal, Tokens } from "opencode-plugin-core/client";
import type { Coverage } from "../review/parts.ts";
import type { Finding, Verdict } from "../review/reply.ts";

export const RECORD_VERSION = 1;

export type JobKind = "review" | "adversarial-review" | "rescue";
export type JobStatus = "running" | "completed" | "failed" | "cancelled" | "stalled";
export type Usage = Tokens & { cost: number };

/** What is stored for a job, and what `--json` prints. */
export interface Job {
  version: typeof RECORD_VERSION;
  id: string;
  kind: JobKind;
  status: JobStatus;
  title: string;
  /** opencode's session. A review in several parts or by several models has the first one's. */
  sessionId: string | null;
  /** `provider/model`; a panel's models are joined with commas. */
  model: string | null;
  variant?: string;
  agent?: string;
  readOnly?: boolean;
  output: string;
  verdict?: Verdict;
  findings?: Finding[];
  coverage?: Coverage;
  changedFiles?: string[];
  refused?: Refusal[];
  usage: Usage;
  error?: string;
  warnings?: string[];
  /** Epoch milliseconds. */
  startedAt: number;
  endedAt?: number;
  /** What a running job is doing. */
  step?: string;
  worktree?: string;
  claudeSession?: string;
  /** The Claude prompt that launched the job. */
  claudePrompt?: string;
  /** The worker of a running job. It is reached through `socket` only, since a pid may be reused. */
  pid?: number;
  socket?: string;
}

export const JOB_ID = /\b(?:review|task)-[0-9a-f]{8}\b/g;

export const noUsage = (): Usage => ({ input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0, cost: 0 });

const randomHex = (): string =>
  Math.floor(Math.random() * 2 ** 32)
    .toString(16)
    .padStart(8, "0");

export function newJob(fields: Pick<Job, "kind" | "title"> & Partial<Job>): Job {
  return {
    version: RECORD_VERSION,
    id: `${fields.kind === "rescue" ? "task" : "review"}-${randomHex()}`,
    status: "running",
    sessionId: null,
    model: null,
    output: "",
    usage: noUsage(),
    startedAt: Date.now(),
    ...fields,
  };
}

/** The record of a job that has ended, without the fields that only a running one has. */
export function ended(job: Job, outcome: Partial<Job>): Job {
  return { ...job, endedAt: Date.now(), ...outcome, step: undefined, pid: undefined, socket: undefined };
}
