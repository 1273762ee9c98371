import type { FlagName } from "../arguments/flags.ts";
import type { Syntax } from "../arguments/parse.ts";
import type { JobKind } from "../jobs/job.ts";
import type { Run } from "./command.ts";

export interface Command extends Syntax {
  summary: string;
  operand?: string;
  load(): Promise<Run>;
}

const JOB_FLAGS: FlagName[] = [
  ...(["model", "variant", "agent", "read-only", "resume", "resume-job", "fresh"] as const),
  ...(["background", "wait", "wait-ms", "timeout-ms", "no-server"] as const),
];
const REVIEW_FLAGS: FlagName[] = ["base", "staged", "commit", "path", "fail-on-findings", ...JOB_FLAGS];

const starting = (kind: JobKind) => async (): Promise<Run> => (await import("./start.ts")).start(kind);

/** Each command is loaded when it runs, so that the quick ones do not pay for the others. */
export const COMMANDS: Record<string, Command> = {
  review: {
    summary: "Review the uncommitted changes, a branch or a commit",
    operand: "[focus]",
    takes: "text",
    flags: REVIEW_FLAGS,
    load: starting("review"),
  },
  "adversarial-review": {
    summary: "Review with the design under attack",
    operand: "[focus]",
    takes: "text",
    flags: REVIEW_FLAGS,
    load: starting("adversarial-review"),
  },
  rescue: {
    summary: "Hand a task to opencode, as text or on stdin",
    operand: "TASK",
    takes: "text",
    flags: ["worktree", "write", "auto", "no-auto", ...JOB_FLAGS],
    load: starting("rescue"),
  },
  status: {
    summary: "Show running and recent jobs",
    operand: "[id]",
    takes: "id",
    flags: ["all"],
    load: async () => (await import("./status.ts")).status,
  },
  result: {
    summary: "Print a job's result",
    operand: "[id]",
    takes: "id",
    flags: ["wait", "wait-ms", "fail-on-findings"],
    load: async () => (await import("./result.ts")).result,
  },
  cancel: {
    summary: "End a job and everything that it started",
    operand: "[id]",
    takes: "id",
    flags: [],
    load: async () => (await import("./cancel.ts")).cancel,
  },
  apply: {
    summary: "Bring in the changes of a --worktree task",
    operand: "[id]",
    takes: "id",
    flags: ["discard"],
    load: async () => (await import("./apply.ts")).apply,
  },
  transfer: {
    summary: "Carry the Claude conversation into an opencode session",
    flags: ["source", "no-server"],
    load: async () => (await import("./transfer.ts")).transfer,
  },
  setup: {
    summary: 'Check the installation and save defaults; the value "none" removes one',
    flags: [
      "model",
      "variant",
      "auto",
      "no-auto",
      "enable-review-gate",
      "disable-review-gate",
      "worktree-setup",
      "no-server",
    ],
    load: async () => (await import("./setup.ts")).setup,
  },
};
