import type { Answer, Child, Sessions } from "opencode-plugin-core/plugin";
import { NO_MORE_STEPS } from "../prompts.ts";
import type { Settings } from "../settings-schema.ts";

/** How often a model may ignore being told to answer. */
const GRACE_STEPS = 2;

/** One turn of the advisor, which fails at the first provider error, on silence, or on endless lookups. */
export async function boundedRun(
  sessions: Sessions,
  child: Child,
  text: string,
  { maxSteps, silenceSeconds }: Settings,
  signal: AbortSignal,
): Promise<Answer> {
  const giveUp = new AbortController();
  const silence = setTimeout(() => giveUp.abort(new Error(`silent for ${silenceSeconds} s`)), silenceSeconds * 1000);
  const steps = new Set<string | undefined>();
  const answer = await sessions
    .run(child, text, {
      signal: AbortSignal.any([signal, giveUp.signal]),
      retry: false,
      guardReads: true,
      onActivity: () => void silence.refresh(),
      beforeTool(_, messageId) {
        steps.add(messageId);
        if (steps.size > maxSteps + GRACE_STEPS) giveUp.abort(new Error(`no advice after ${maxSteps} steps`));
        if (steps.size > maxSteps) throw new Error(NO_MORE_STEPS);
      },
    })
    .finally(() => clearTimeout(silence));
  if (!answer.text.trim()) throw new Error("empty answer");
  return answer;
}
