import type { Exchange } from "../channel.ts";
import type { ToolCall } from "../prefix/prefixes.ts";

const ROLE = `This is a side question. Another agent carries on with the task above and will not see your answer, so do \
not continue that task. Answer the question alone, briefly, in Markdown.`;

const LOOK = "You can read and search files when the conversation lacks the answer. Every other tool is blocked.";
const NO_TOOLS = "No tool is available. Answer now, in plain words, from what you have seen.";

export const BLOCKED =
  "A side question can only read and search files. Do not try this tool again; answer the question.";
export const OUT_OF_STEPS = "No tool calls are left for this side question. Answer it now.";

export const CUT_OFF = "\n\n*Cut off at the model's output limit.*";

const CALL_SHOWN = 500;

export interface Framing {
  question: string;
  earlier: Exchange[];
  running: ToolCall[];
}

/** One message holds it all, because Anthropic looks only 20 blocks back for the cached prefix. */
export function sidePrompt({ question, earlier, running }: Framing, offerTools: boolean): string {
  const calls = running.map(({ name, input }) => `${name} ${JSON.stringify(input)}`.slice(0, CALL_SHOWN));
  return [
    `<system-reminder>\n${ROLE} ${offerTools ? LOOK : NO_TOOLS}\n</system-reminder>`,
    ...(calls.length ? [`<calls-in-progress>\n${calls.join("\n")}\n</calls-in-progress>`] : []),
    ...earlier
      .filter(({ answer }) => answer)
      .map(
        (past) => `<side-question>\n${past.question}\n</side-question>\n<your-answer>\n${past.answer}\n</your-answer>`,
      ),
    question,
  ].join("\n\n");
}
