import type { Emit, Retry, TurnError, TurnEvent } from "./events.ts";
import { createFold, resultOf, type TurnProgress, type TurnResult } from "./fold.ts";
import { messageOf } from "./opencode-error.ts";
import type { TurnRequest } from "./turn-request.ts";

/** How long to wait before the model's first output, and after it. */
const STALL_MS = { first: 2 * 60_000, later: 10 * 60_000 };
/** How long a provider may keep failing: briefly while nothing would be lost, longer once there is work to save. */
const RETRY_MS = { first: 20_000, later: 2 * 60_000 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Carries one turn over one route. When `stop` fires it ends all that the turn started. It resolves once nothing
 * runs, with a sentence on how opencode ended.
 */
export type Route = (emit: Emit, stop: AbortSignal, progress: TurnProgress) => Promise<string>;

/** Folds a route's events into the result, and stops the route on a cancel, a stall or hopeless retries. */
export async function supervise(
  { timeoutMs, signal, onEvent }: Pick<TurnRequest, "timeoutMs" | "signal" | "onEvent">,
  route: Route,
): Promise<TurnResult> {
  const { progress, add } = createFold();
  const stop = new AbortController();
  let stall: NodeJS.Timeout | undefined;
  let started = false;
  let failingSince = 0;

  function giveUp(error: TurnError): void {
    if (stop.signal.aborted) return;
    add({ type: "error", error });
    stop.abort();
  }

  function expectOutput(): void {
    const windowMs = timeoutMs ?? STALL_MS[started ? "later" : "first"];
    clearTimeout(stall);
    stall = setTimeout(() => giveUp(stalled(windowMs, progress)), Math.min(windowMs, LONGEST_TIMER_MS));
  }

  function emit(event: TurnEvent): void {
    if (stop.signal.aborted && event.type !== "session") return;
    if (!progress.retry) failingSince = Date.now();
    add(event);
    started ||= event.type === "step-start";
    expectOutput();
    if (event.type !== "activity") onEvent?.(event, progress);
    if (event.type === "retry" && event.retry.nextAt - failingSince > RETRY_MS[progress.steps ? "later" : "first"]) {
      giveUp(stillFailing(event.retry));
    }
  }

  const cancel = (): void => giveUp({ kind: "cancelled", message: "Cancelled." });
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  expectOutput();
  const ending = stop.signal.aborted ? "" : await route(emit, stop.signal, progress).catch(messageOf);
  clearTimeout(stall);
  signal?.removeEventListener("abort", cancel);
  return resultOf(progress, ending);
}

function stalled(windowMs: number, { retry }: TurnProgress): TurnError {
  const cause = retry ? ` It was retrying the provider: ${retry.message}` : "";
  return { kind: "stalled", message: `opencode gave no output for ${windowMs / 1000} s and was stopped.${cause}` };
}

function stillFailing({ message, nextAt }: Retry): TurnError {
  const seconds = Math.max(1, Math.round((nextAt - Date.now()) / 1000));
  return {
    kind: /429|rate.?limit|too many|quota|usage limit/i.test(message) ? "rate-limit" : "provider",
    message: `The provider is failing: ${message}\nopencode would have waited ${seconds} s to retry. Try later, or with another model.`,
  };
}
