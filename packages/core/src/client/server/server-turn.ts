import { setTimeout as sleep } from "node:timers/promises";
import type { Emit } from "../events.ts";
import { endProcesses, findProcesses } from "../process/process-tree.ts";
import type { TurnPlan } from "../turn-plan.ts";
import type { Api } from "./api.ts";
import { asParentEvent, type SessionEvent } from "./decode-event.ts";
import { PERMISSION_REFUSED, QUESTION_REFUSED } from "./refusal-messages.ts";

export type Listen = (listener: (event: SessionEvent) => void) => () => void;

const ABORT_WAIT_MS = 2000;
const ABORT_ATTEMPTS = 3;
const WAKE_WAIT_MS = 2000;
const ignore = (): void => {};

/** One turn on a running server. Resolves when the session is idle, or has been stopped with all that it started. */
export async function serverTurn(
  api: Api,
  listen: Listen,
  plan: TurnPlan,
  emit: Emit,
  stop: AbortSignal,
): Promise<void> {
  const root = await api.open(plan);
  emit({ type: "session", sessionId: root });
  const sessions = new Set([root]);
  const busy = new Set<string>();
  const shells: string[] = [];
  let stopping = false;
  let onIdle = ignore;
  let finish = ignore;
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });

  const unlisten = listen(({ sessionId, parentId, event, state, ask, formId, shellId }) => {
    if (parentId && sessions.has(parentId)) sessions.add(sessionId);
    // v2 files an MCP server's question under no session.
    if (formId && (sessions.has(sessionId) || sessionId === "global")) {
      api.cancelForm?.(sessionId, formId, QUESTION_REFUSED).catch(ignore);
    }
    if (!sessions.has(sessionId)) return;
    if (event && !stopping) emit(sessionId === root ? event : asParentEvent(event));
    if (shellId) shells.push(shellId);
    if (ask) {
      if (!plan.auto) emit({ type: "refused", refusal: { permission: ask.permission, targets: ask.targets } });
      // One refusal settles the session's other asks too, so a later answer may find its ask gone.
      api.answer(sessionId, ask.id, plan.auto ? undefined : PERMISSION_REFUSED).catch(ignore);
    }
    if (state === "busy" && stopping && !busy.has(sessionId)) api.abort(sessionId).catch(ignore);
    if (state === "busy") busy.add(sessionId);
    // v1 reports a prompt that cannot start with an error, and never turns busy or idle.
    const over = state === "idle" ? busy.delete(sessionId) : event?.type === "error" && !busy.has(sessionId);
    if (over && sessionId === root) finish();
    if (over && !busy.size) onIdle();
  });

  const hasBackgroundWork = async (): Promise<boolean> =>
    busy.size > 0 || Boolean(shells.length && (await api.runningShells?.(shells).catch(ignore))?.length);

  async function stopEverything(): Promise<void> {
    stopping = true;
    const marks = (): string[] => [...sessions].map((id) => `OPENCODE_SESSION_ID=${id}`);
    const abortAll = (): Promise<unknown> => Promise.all([...sessions].map((id) => api.abort(id).catch(ignore)));
    // Once opencode has killed a command, that command's children can no longer be traced to it.
    const started = await findProcesses(marks());
    // An abort that overtakes the start of its turn does nothing.
    for (let attempt = 0, over = false; !over && attempt < ABORT_ATTEMPTS; attempt++) {
      const aborted = abortAll().then(() => finished);
      over = await Promise.race([aborted.then(() => true), sleep(ABORT_WAIT_MS, false, { ref: false })]);
    }
    // The end of background work wakes its session, which the listener then aborts.
    const settled = new Promise<void>((resolve) => {
      onIdle = resolve;
    });
    const willWake = await hasBackgroundWork();
    await endProcesses(marks(), started);
    if (willWake || busy.size) await Promise.race([settled, sleep(WAKE_WAIT_MS)]);
  }

  try {
    if (stop.aborted) return;
    const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve));
    await api.prompt(root, plan);
    await Promise.race([finished, stopped]);
    // Work in the background would wake the session later, with nobody watching. `opencode run` ends it too.
    if (stop.aborted || (await hasBackgroundWork())) await stopEverything();
  } finally {
    unlisten();
    if (plan.readOnly && !busy.has(root)) await api.unlock(root, plan).catch(ignore);
  }
}
