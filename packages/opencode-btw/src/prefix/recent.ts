import type { ToolCall } from "./prefixes.ts";

const SESSIONS = 8;

/** Holds the last request of the sessions that were active last. One that waits for its tools outlasts its subagents. */
export class Recent<Sent extends { calls: ToolCall[] }> extends Map<string, Sent> {
  override set(sessionId: string, sent: Sent): this {
    this.delete(sessionId);
    if (this.size >= SESSIONS) {
      const oldestFirst = [...this.keys()];
      this.delete(oldestFirst.find((id) => !this.get(id)?.calls.length) ?? (oldestFirst[0] as string));
    }
    return super.set(sessionId, sent);
  }
}
