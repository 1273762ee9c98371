import { once } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { supervise } from "./supervise.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(request = {}) {
  const turn = {} as { emit; stop; result };
  turn.result = supervise(request, (emit, stop) => {
    Object.assign(turn, { emit, stop });
    return once(stop, "abort").then(() => "Stopped.");
  });
  return turn;
}

async function expectStallAfter(turn, ms) {
  vi.advanceTimersByTime(ms - 1);
  expect(turn.stop.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect(await turn.result).toMatchObject({ status: "stalled" });
}

test("waits two minutes for the model's first output", async () => {
  const turn = start();
  turn.emit({ type: "session", sessionId: "ses_1" });
  await expectStallAfter(turn, 120_000);
});

test("then waits ten minutes from each sign of life", async () => {
  const turn = start();
  turn.emit({ type: "step-start" });
  vi.advanceTimersByTime(599_000);
  turn.emit({ type: "activity" });
  await expectStallAfter(turn, 600_000);
});

test("timeoutMs replaces both windows", async () => {
  await expectStallAfter(start({ timeoutMs: 300_000 }), 300_000);
  const turn = start({ timeoutMs: 5000 });
  turn.emit({ type: "step-start" });
  await expectStallAfter(turn, 5000);
});

test("gives up on a provider whose retries add up to more than 20 s", async () => {
  const turn = start();
  for (const [attempt, waitMs] of [2000, 4000, 8000, 16_000].entries()) {
    expect(turn.stop.aborted).toBe(false);
    turn.emit({ type: "step-start" });
    turn.emit({ type: "retry", retry: { attempt, message: "Overloaded", nextAt: Date.now() + waitMs } });
    vi.advanceTimersByTime(waitMs);
  }
  expect(await turn.result).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("Overloaded") },
  });
});

test("a turn cancelled beforehand starts nothing", async () => {
  const turn = start({ signal: AbortSignal.abort() });
  expect(await turn.result).toMatchObject({ status: "cancelled" });
  expect(turn.emit).toBeUndefined();
});
