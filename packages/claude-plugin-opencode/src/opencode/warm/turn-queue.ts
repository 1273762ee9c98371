import type { Server, TurnEvent } from "opencode-plugin-core/client";

/** Streamed tokens only prove that the turn lives, so few of them need to be passed on. */
const ACTIVITY_EVERY_MS = 100;

/**
 * Runs turns side by side, but those of one session in order: each sets the session's rules, and a prompt for a busy
 * session would join the turn that is running.
 */
export function createTurnQueue(server: Server): Server["turn"] {
  const latest = new Map<string, Promise<unknown>>();
  return (plan, emit, stop) => {
    let sessionId = plan.sessionId;
    let lastActivity = 0;
    function pass(event: TurnEvent): void {
      if (event.type === "session" && !sessionId) {
        sessionId = event.sessionId;
        latest.set(sessionId, settled);
      }
      if (event.type === "activity" && Date.now() - lastActivity < ACTIVITY_EVERY_MS) return;
      if (event.type === "activity") lastActivity = Date.now();
      emit(event);
    }
    const turn = Promise.resolve(sessionId && latest.get(sessionId)).then(() => server.turn(plan, pass, stop));
    const settled: Promise<unknown> = turn
      .catch(() => {})
      .then(() => sessionId && latest.get(sessionId) === settled && latest.delete(sessionId));
    if (sessionId) latest.set(sessionId, settled);
    return turn;
  };
}
