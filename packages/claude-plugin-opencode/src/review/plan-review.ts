import type { TurnProgress } from "opencode-plugin-core/client";
import pLimit from "p-limit";
import type { Plan, PlanContext } from "../jobs/plan.ts";
import { describeStep, progressFields } from "../jobs/progress.ts";
import { chooseModels, threadToResume } from "../jobs/thread.ts";
import type { Opencode } from "../opencode/index.ts";
import { renderNothingToReview, renderReview } from "../render/review.ts";
import { oneLine } from "../render/units.ts";
import { UserError } from "../user-error.ts";
import { askReviewer } from "./ask-reviewer.ts";
import { findingChecker } from "./check-findings.ts";
import { collectDiff, type LeftOut } from "./collect-diff.ts";
import { attributed, conclude, type Sitting } from "./conclude.ts";
import { partBytes, splitDiff } from "./parts.ts";
import { reviewPrompt } from "./prompts.ts";
import { checkPaths, resolveTarget } from "./target.ts";

/** How many parts one model is asked about at a time. */
const PARALLEL_PARTS = 4;

export async function planReview(context: PlanContext): Promise<Plan> {
  const { request, store, settings, connect } = context;
  const { flags, text: focus } = request;
  const thread = await threadToResume(context);
  const choices = chooseModels(flags, settings, thread);
  const isPanel = choices.length > 1;
  if (thread && isPanel) throw new UserError("A thread has one model, so --resume takes one --model.");

  const target = await resolveTarget(store.root, request.cwd, flags);
  const { label } = target;
  const title = oneLine(focus ? `${label}: ${focus}` : label);
  const diff = await collectDiff(store.root, target);
  if (!diff.changes.length) {
    await checkPaths(store.root, target);
    return nothingToReview(title, label, diff.leftOut);
  }

  const opencode = await connect(store.root);
  const [readable, reviewers] = await Promise.all([
    opencode.readable(choices[0]?.agent),
    Promise.all(choices.map(async (choice) => ({ choice, ...(await opencode.check(choice)) }))),
  ]);
  const bytes = Math.min(...reviewers.map(({ contextLimit }) => partBytes(contextLimit)));
  const split = splitDiff(diff, readable, bytes, settings.maxParts);
  const { parts, leftOut } = split;
  // Rules that keep back every file, whatever its name, would make every review look clean.
  if (!parts.length && !readable("any-file")) {
    throw new UserError(
      `opencode's rules do not let it read the changed files without asking, so nothing can be reviewed. Allow "read" under "permission" in opencode.json, or name another --agent.`,
    );
  }
  if (!parts.length) return nothingToReview(title, label, leftOut);
  const deleted = new Set(diff.changes.filter(({ change }) => change === "deleted").map(({ file }) => file));
  const check = findingChecker(store.root, target, deleted);
  const kind = request.kind === "review" ? "review" : "adversarial-review";
  const model = reviewers.flatMap((reviewer) => reviewer.model ?? []).join(", ") || null;

  return {
    fields: { title, model, variant: choices[0]?.variant, agent: choices[0]?.agent, readOnly: true },
    async run({ signal, update }) {
      const turns: TurnProgress[] = [];
      const fields = () => ({ ...progressFields(turns.filter(Boolean)), ...(isPanel && { model }) });
      const tracked =
        (who: string): Opencode["runTurn"] =>
        async (turn) => {
          const slot = turns.length++;
          const result = await opencode.runTurn({
            ...turn,
            onEvent(_event, progress) {
              turns[slot] = progress;
              update({ ...fields(), step: attributed(who, describeStep(progress)) });
            },
          });
          turns[slot] = result;
          return result;
        };

      const sittings = reviewers.flatMap(({ choice, model }) => {
        const name = [model, choice.variant].filter(Boolean).join("#");
        const limit = pLimit(PARALLEL_PARTS);
        return parts.map(({ text }, part) =>
          limit(async (): Promise<Sitting> => {
            const who = [isPanel && name, parts.length > 1 && `part ${part + 1}`].filter(Boolean).join(" ");
            const answer = await askReviewer(tracked(who), {
              ...choice,
              prompt: reviewPrompt({ kind, label, focus, leftOut, diff: text, part: part + 1, parts: parts.length }),
              title: `Review of ${title}`,
              sessionId: (part === 0 && thread?.sessionId) || undefined,
              timeoutMs: flags["timeout-ms"],
              signal,
            });
            if (!("reply" in answer)) return { who, part, answer };
            const signed = answer.reply.findings.map((finding) => (isPanel ? { ...finding, models: [name] } : finding));
            return {
              who,
              part,
              answer: { reply: { ...answer.reply, findings: await Promise.all(signed.map(check)) } },
            };
          }),
        );
      });
      const answered = await Promise.all(sittings);
      const conclusion = conclude(answered, split);
      return { ...fields(), ...conclusion, output: renderReview(label, conclusion, answered) };
    },
  };
}

function nothingToReview(title: string, label: string, leftOut: LeftOut[]): Plan {
  const coverage = { reviewed: [], leftOut, parts: 0 };
  const output = renderNothingToReview(label, leftOut);
  return { fields: { title }, run: async () => ({ status: "completed", findings: [], coverage, output }) };
}
