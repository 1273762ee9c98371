import { existsSync } from "node:fs";
import type { Job } from "../jobs/job.ts";
import { count, duration, listing, paragraphs } from "./units.ts";

/** How a command is spelled where the text will be read: `/opencode:` or `opencode-companion `. */
export type Prefix = "/opencode:" | "opencode-companion ";

export const holdsWork = ({ worktree }: Job): boolean => worktree !== undefined && existsSync(worktree);

/** Status, time, model, tokens and cost on one line. */
function renderFacts(job: Job): string {
  const { cost, ...tokens } = job.usage;
  const total = Object.values(tokens).reduce((sum, amount) => sum + amount, 0);
  const elapsed = duration((job.endedAt ?? Date.now()) - job.startedAt);
  const facts = [
    `${job.id} ${job.status}`,
    elapsed,
    job.model,
    count(total, "token"),
    `$${cost.toFixed(cost < 1 ? 4 : 2)}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

export function renderJob(job: Job, prefix: Prefix): string {
  const { id, status, changedFiles } = job;
  const running = status === "running";
  return paragraphs(
    job.output && (running ? `Output so far:\n${job.output}` : job.output),
    status === "completed" && !job.output && "opencode ended without saying anything.",
    changedFiles &&
      (listing(`Changed files${job.worktree ? ", in the worktree" : ""}:`, changedFiles) || "No files changed."),
    renderRefusals(job, prefix),
    job.error && status !== "cancelled" && `${status === "completed" ? "Incomplete" : "Error"}: ${job.error}`,
    job.warnings?.map((warning) => `Warning: ${warning}`).join("\n"),
    [
      renderFacts(job),
      running && `${job.title}${job.step ? ` (${job.step})` : ""}`,
      running &&
        `The job goes on. Fetch it with \`${prefix}result ${id} --wait\`, or end it with \`${prefix}cancel ${id}\`.`,
      ...(running ? [] : nextSteps(job, prefix)),
    ]
      .filter(Boolean)
      .join("\n"),
  );
}

function nextSteps(job: Job, prefix: Prefix): (string | false | null)[] {
  const { id, kind, status, sessionId } = job;
  return [
    holdsWork(job) &&
      `Worktree: ${job.worktree}\nBring its changes in with \`${prefix}apply ${id}\`, or add --discard.`,
    sessionId && kind === "rescue" && status !== "completed" && `Resume: ${prefix}rescue --resume-job ${id}`,
    sessionId && `Open in opencode: opencode --session ${sessionId}`,
  ];
}

function renderRefusals({ id, refused = [] }: Job, prefix: Prefix): string {
  const asks = [...new Set(refused.map(({ permission, targets }) => `${permission} ${targets.join(", ")}`))];
  const list = listing("Refused, because opencode would have asked you first:", asks);
  if (!list || !id.startsWith("task")) return list;
  return `${list}\nTo approve these and go on: ${prefix}rescue --resume-job ${id} --auto`;
}

/** Two lines for a list of jobs. */
export function renderRow(job: Job): string {
  const state = [
    job.step,
    job.verdict,
    job.error?.split("\n")[0],
    job.status !== "running" && holdsWork(job) && "worktree not applied",
  ];
  return `${renderFacts(job)}\n  ${[job.title, ...state].filter(Boolean).join(" · ")}`;
}
