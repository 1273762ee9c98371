import { type Child, READ_ONLY_TOOLS, type Sessions } from "opencode-plugin-core/plugin";
import type { Conversation, ToolCall } from "../prefix/prefixes.ts";
import { BLOCKED, CUT_OFF, type Framing, OUT_OF_STEPS, sidePrompt } from "./prompts.ts";
import { withoutToolMarkup } from "./tool-markup.ts";

export interface Attempt extends Framing {
  conversation: Conversation;
  skip: number;
  sameModel: boolean;
  /** The steps that may call tools. With 0, none is offered. */
  maxSteps: number;
  installedTools(): Promise<string[]>;
  signal: AbortSignal;
  /** The answer is a function because most changes to it are never shown. */
  report(answer: () => string, activity?: string): void;
}

const BUILT_IN = ["read", "grep", "glob"];

/** Prompts the child once. Resolves with its answer, which may be empty, or with "overflow". */
export async function attempt(
  sessions: Sessions,
  child: Child,
  plan: Attempt,
): Promise<{ answer: string } | "overflow"> {
  const { question, skip, sameModel, maxSteps } = plan;
  const halt = new AbortController();
  /** What the model wrote in each step. */
  const texts: string[] = [];
  let calledTool = false;
  let overflowed = false;
  const answer = (): string => texts.map(withoutToolMarkup).filter(Boolean).join("\n\n");
  // One step past the limit still offers the tools and refuses them, which keeps the cached prefix.
  const lastStep = maxSteps ? maxSteps + 2 : 1;

  const release = plan.conversation.lend(child.id, {
    skip,
    sameModel,
    nextStep() {
      texts.push("");
      calledTool = false;
      if (texts.length > lastStep) halt.abort(new Error("The model kept calling tools and gave no answer."));
      const offerTools = texts.length < lastStep;
      return { prompt: sidePrompt(plan, offerTools), offerTools };
    },
    async beforeTool(call) {
      calledTool = true;
      if (!(await onlyReads(call.name, plan.installedTools))) throw new Error(BLOCKED);
      if (texts.length > maxSteps) throw new Error(OUT_OF_STEPS);
      plan.report(answer, describe(call));
    },
    onOverflow() {
      overflowed = true;
      halt.abort();
    },
  });

  try {
    const { text, cutOff } = await sessions.run(child, question, {
      signal: AbortSignal.any([plan.signal, halt.signal]),
      retry: false,
      guardReads: true,
      onText(delta) {
        texts[texts.length - 1] += delta;
        plan.report(answer);
      },
    });
    // The last deltas may still be on their way.
    texts[texts.length - 1] = text;
    return { answer: withoutToolMarkup(text) && answer() + (cutOff ? CUT_OFF : "") };
  } catch (error) {
    if (!overflowed) throw error;
    // The host also compacts after a final answer that came near the window's end.
    return texts.at(-1) && !calledTool ? { answer: answer() } : "overflow";
  } finally {
    release();
  }
}

/** The code map's tool names are common words, so they count only when the whole set is installed. */
async function onlyReads(name: string, installedTools: () => Promise<string[]>): Promise<boolean> {
  if (BUILT_IN.includes(name)) return true;
  if (!READ_ONLY_TOOLS.includes(name)) return false;
  const installed = [...BUILT_IN, ...(await installedTools())];
  return READ_ONLY_TOOLS.every((tool) => installed.includes(tool));
}

function describe({ name, input }: ToolCall): string {
  const subject = Object.values(input ?? {}).find((value) => typeof value === "string");
  return `${name} ${subject ?? ""}`.replace(/\s+/g, " ").trim();
}
