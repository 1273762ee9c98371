import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives a truthy value, and returns it. */
export async function until<T>(
  probe: () => T | Promise<T>,
  what: string | (() => string) = String(probe),
  timeoutMs = 60_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${typeof what === "string" ? what : what()}`);
    await sleep(pause);
  }
}
