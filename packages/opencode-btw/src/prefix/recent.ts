import type { Step } from "./prefixes.ts";

const SESSIONS = 8;

/** Holds the last request of the sessions that were active last. One that waits for its tools outlasts its subagents. */
export class Recent<Sent extends Step> extends Map<string, Sent> {
  override set(sessionId: string, sent: Sent): this {
    this.delete(sessionId);
    if (this.size >= SESSIONS) {
      const oldestFirst = [...this.keys()];
      this.delete(oldestFirst.find((id) => !this.get(id)?.calls.length) ?? (oldestFirst[0] as string));
    }
    return super.set(sessionId, sent);
  }

  /** Events lag, so the end of one step may be told after the next has begun. */
  endStep(sessionId: string, time: number): void {
    const step = this.get(sessionId);
    if (step && time >= step.started) step.current = false;
  }
}
