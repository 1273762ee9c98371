import type { Refusal, Retry, Tokens, ToolCall, TurnError, TurnEvent } from "./events.ts";

/** A turn so far. */
export interface TurnProgress {
  sessionId?: string;
  model?: string;
  /** Everything the model said, with a blank line between blocks. */
  text: string;
  /** What it said in the last step in which it spoke: the answer without the narration before it. */
  finalText: string;
  toolCalls: ToolCall[];
  steps: number;
  tokens: Tokens;
  cost: number;
  refused: Refusal[];
  /** Set while the provider is being retried. */
  retry?: Retry;
  /** Why the last step ended; unset while a step runs. */
  finishReason?: string;
  error?: TurnError;
}

export interface TurnResult extends TurnProgress {
  status: "completed" | "failed" | "cancelled" | "stalled";
}

export interface Fold {
  /** Updated in place by `add`. */
  readonly progress: TurnProgress;
  add(event: TurnEvent): void;
}

export function createFold(): Fold {
  const tokens = { input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0 };
  const progress: TurnProgress = { text: "", finalText: "", toolCalls: [], steps: 0, tokens, cost: 0, refused: [] };
  // Some providers number their calls afresh in every step, so an id holds for one step only.
  const callsOfStep = new Map<string, ToolCall>();
  const refusals = new Set<string>();
  let spokeInStep = false;
  let retried = false;

  function spend(usage: { tokens: Tokens; cost: number }): void {
    for (const kind of Object.keys(tokens) as (keyof Tokens)[]) tokens[kind] += usage.tokens[kind];
    progress.cost += usage.cost;
  }

  function add(event: TurnEvent): void {
    switch (event.type) {
      case "session":
        progress.sessionId ??= event.sessionId;
        break;
      case "model":
        progress.model ??= event.model;
        break;
      case "step-start":
        progress.model ??= event.model;
        progress.finishReason = undefined;
        callsOfStep.clear();
        spokeInStep = false;
        break;
      case "text":
        progress.retry = undefined;
        progress.text = joined(progress.text, event.text);
        progress.finalText = joined(spokeInStep ? progress.finalText : "", event.text);
        spokeInStep = true;
        break;
      case "tool": {
        progress.retry = undefined;
        const call = callsOfStep.get(event.call.id) ?? { ...event.call };
        if (!callsOfStep.has(call.id)) progress.toolCalls.push(call);
        callsOfStep.set(call.id, Object.assign(call, event.call));
        break;
      }
      case "step-finish":
        progress.steps++;
        progress.retry = undefined;
        // Some providers say "stop" after a tool call, and opencode goes on all the same.
        progress.finishReason = event.reason === "stop" && callsOfStep.size ? "tool-calls" : event.reason;
        // opencode recovers from these two by compacting and by retrying.
        if (event.reason === "stop" && (retried || progress.error?.kind === "overflow")) progress.error = undefined;
        spend(event);
        break;
      case "usage":
        progress.retry = undefined;
        spend(event);
        break;
      case "retry":
        progress.retry = event.retry;
        retried = true;
        break;
      case "refused": {
        const key = JSON.stringify(event.refusal);
        if (!refusals.has(key)) progress.refused.push(event.refusal);
        refusals.add(key);
        break;
      }
      case "error":
        progress.error ??= event.error;
    }
  }

  return { progress, add };
}

/** Whether the model has had its last word. */
export function isAnswered({ finishReason }: TurnProgress): boolean {
  return finishReason !== undefined && finishReason !== "tool-calls";
}

/** The events decide the outcome. `ending` says how opencode stopped, for a turn that has no answer. */
export function resultOf(progress: TurnProgress, ending: string): TurnResult {
  const error = progress.error ?? shortfall(progress, ending);
  if (!error) return { ...progress, status: "completed" };
  const status = error.kind === "cancelled" || error.kind === "stalled" ? error.kind : "failed";
  return { ...progress, retry: undefined, status, error };
}

function shortfall(progress: TurnProgress, ending: string): TurnError | undefined {
  if (!isAnswered(progress)) return { kind: "host", message: ending };
  if (!["length", "content-filter", "error"].includes(progress.finishReason ?? "")) return undefined;
  return { kind: "provider", message: `The provider cut the answer short (reason: ${progress.finishReason}).` };
}

const joined = (before: string, block: string): string => (before ? `${before}\n\n${block}` : block);
