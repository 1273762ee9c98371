interface FlagSpec {
  /** The name of its value in the help. A flag without one is a switch. */
  value?: string;
  multiple?: true;
  /** A positive whole number. */
  numeric?: true;
  short?: string;
  help: string;
}

export const FLAGS = {
  base: { value: "REF", help: "Review everything since the merge base with REF" },
  staged: { help: "Review only what is staged" },
  commit: { value: "REF", help: "Review one commit" },
  path: { value: "PATH", multiple: true, help: "Review only this file, folder or pattern; may be repeated" },
  "fail-on-findings": { help: "Exit with 2 on FIX FIRST" },
  model: { value: "PROVIDER/MODEL", multiple: true, short: "m", help: "The model; repeat it on a review for a panel" },
  variant: { value: "NAME", help: "The model's variant, such as high" },
  agent: { value: "NAME", help: "The opencode agent" },
  "read-only": { help: "Let opencode read, and nothing else" },
  write: { help: "Let a resumed read-only thread write" },
  auto: { help: "Approve what opencode would ask you for; a deny still holds" },
  "no-auto": { help: "Refuse what opencode would ask you for" },
  worktree: { help: "Work in a separate git worktree" },
  resume: { help: "Continue this repository's newest thread" },
  "resume-job": { value: "ID", help: "Continue the thread of that job" },
  fresh: { help: "Start a new thread (the default)" },
  background: { help: "Print the job's id and return" },
  wait: { help: "Wait until the job has ended" },
  "wait-ms": { value: "N", numeric: true, help: "Wait at most this long; the job goes on" },
  "timeout-ms": { value: "N", numeric: true, help: "End the job when opencode is silent for this long" },
  "no-server": { help: "Start opencode for this command alone" },
  all: { help: "Every job of the repository, not only this Claude session's" },
  discard: { help: "Delete the worktree and its changes" },
  source: { value: "FILE", help: "The Claude transcript (.jsonl) to carry over" },
  "enable-review-gate": { help: "Review this repository's changes whenever Claude stops" },
  "disable-review-gate": { help: "Turn the gate off" },
  "worktree-setup": { value: "COMMAND", help: "Run this in each new worktree of this repository" },
  json: { help: "Print JSON" },
  help: { short: "h", help: "Show this help" },
} as const satisfies Record<string, FlagSpec>;

export type FlagName = keyof typeof FLAGS;

type ValueOf<Spec> = Spec extends { multiple: true }
  ? string[]
  : Spec extends { numeric: true }
    ? number
    : Spec extends { value: string }
      ? string
      : true;

export type Flags = { -readonly [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]> };

export const specOf = (name: FlagName): FlagSpec => FLAGS[name];

export const EXCLUSIVE: [FlagName, FlagName][] = [
  ["commit", "base"],
  ["commit", "staged"],
  ["read-only", "write"],
  ["auto", "no-auto"],
  ["fresh", "resume"],
  ["fresh", "resume-job"],
  ["background", "wait"],
  ["background", "fail-on-findings"],
  ["enable-review-gate", "disable-review-gate"],
];
