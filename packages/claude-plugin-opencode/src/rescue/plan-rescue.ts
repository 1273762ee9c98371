import type { TurnRequest } from "opencode-plugin-core/client";
import { messageOf } from "opencode-plugin-core/client";
import type { Job } from "../jobs/job.ts";
import type { Plan, PlanContext, RunContext } from "../jobs/plan.ts";
import { describeStep, progressFields } from "../jobs/progress.ts";
import { chooseModels, threadToResume } from "../jobs/thread.ts";
import type { Opencode } from "../opencode/index.ts";
import { oneLine } from "../render/units.ts";
import { UserError } from "../user-error.ts";
import { changedSince, type Snapshot, takeSnapshot } from "./changed-files.ts";

const CONTINUE_PROMPT = "Continue the task from where you stopped.";

export async function planRescue(context: PlanContext): Promise<Plan> {
  const { request, store, settings, connect } = context;
  const { flags } = request;
  const thread = await threadToResume(context);
  const [choice = {}, ...others] = chooseModels(flags, settings, thread);
  if (others.length) throw new UserError("A task takes one --model. Several are for a review.");
  if (thread && flags.worktree && !thread.worktree) {
    throw new UserError(`${thread.id} worked in the repository itself, so it cannot resume in a worktree.`);
  }
  const isolated = Boolean(flags.worktree || thread?.worktree);
  const [{ opencode, model }, before] = await Promise.all([
    connect(store.root).then(async (opencode) => ({ opencode, ...(await opencode.check(choice)) })),
    isolated ? undefined : takeSnapshot(store.root),
  ]);

  const prompt = request.text || CONTINUE_PROMPT;
  const readOnly = flags["read-only"] ?? (flags.write ? false : (thread?.readOnly ?? false));
  const turn = {
    ...choice,
    prompt,
    readOnly,
    sessionId: thread?.sessionId ?? undefined,
    auto: flags.auto ?? (settings.auto && !flags["no-auto"]),
    timeoutMs: flags["timeout-ms"],
  };
  const { variant, agent } = choice;
  return {
    fields: {
      title: oneLine(prompt),
      model: model ?? null,
      sessionId: thread?.sessionId ?? null,
      worktree: thread?.worktree,
      variant,
      agent,
      readOnly,
    },
    async run(running) {
      if (before) return runTask(opencode, turn, before, running);
      const { enterWorktree } = await import("./worktree.ts");
      const worktree = await enterWorktree(store, thread?.worktree, running);
      return runTask(await connect(worktree), turn, await takeSnapshot(worktree), running);
    },
  };
}

async function runTask(
  opencode: Opencode,
  turn: Omit<TurnRequest, "directory">,
  before: Snapshot,
  { signal, update }: RunContext,
): ReturnType<Plan["run"]> {
  const result = await opencode.runTurn({
    ...turn,
    signal,
    onEvent: (_event, progress) => update({ ...progressFields([progress]), step: describeStep(progress) }),
  });
  const changes = await changedSince(before).then(
    (changedFiles): Partial<Job> => ({ changedFiles }),
    (error): Partial<Job> => ({ warnings: [`The changed files could not be listed: ${messageOf(error)}`] }),
  );
  const outcome = { ...progressFields([result]), ...changes };
  if (result.status === "completed" && !result.text && !result.toolCalls.length) {
    return { ...outcome, status: "failed", error: "The model answered with nothing, and did nothing." };
  }
  return { ...outcome, status: result.status, error: result.error?.message };
}
