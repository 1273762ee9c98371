import type { Args, DriverEvent, DriverOptions, Settled } from "../driver.ts";
import { type Context, takeExecutions } from "./executions.ts";
import { toResult } from "./results.ts";

/** The fields used here, of all event types. */
interface Data {
  id: string;
  sessionID: string;
  requestID?: string;
  parentID?: string;
  reply?: string;
  source?: { id: string };
  files?: string[];
  error: { message: string };
  form: { id: string; sessionID: string };
}

/** Turns v2's hook and events into driver events, until the function that it returns is called. */
export async function listen(
  context: Context,
  dataTools: Map<string, unknown>,
  { sessions, emit }: DriverOptions,
): Promise<() => Promise<void>> {
  const executions = await takeExecutions(context, sessions);

  function settle({ id, error }: Data): Settled {
    const execution = executions.take(id);
    if (execution && !error) return toResult(execution, dataTools.has(execution.tool));
    return { args: (execution?.input ?? {}) as Args, error: error?.message ?? "opencode gave no result." };
  }

  function translate(type: string, data: Data): DriverEvent | undefined {
    const { id, sessionID: sessionId } = data;
    switch (type) {
      case "session.tool.success":
      case "session.tool.failed":
        if (!sessions.has(sessionId)) return undefined;
        return { type: "settled", sessionId, callId: id, settled: settle(data), storedCharacters: 0 };
      case "session.step.ended":
      case "session.step.failed":
        return sessions.has(sessionId) ? { type: "changed", sessionId, files: data.files ?? [] } : undefined;
      case "session.created":
        return { type: "created", sessionId, parentId: data.parentID };
      case "permission.asked":
        return { type: "asked", sessionId, requestId: id, callId: data.source?.id };
      case "form.created":
        return { type: "asked", sessionId: data.form.sessionID, requestId: data.form.id };
      case "permission.replied":
      case "form.replied":
      case "form.cancelled": {
        const rejected = data.reply === "reject" || type === "form.cancelled";
        return { type: "answered", sessionId, requestId: data.requestID ?? id, rejected };
      }
    }
  }

  const subscription = new AbortController();
  (async () => {
    for await (const { type, data } of context.event.subscribe({ signal: subscription.signal })) {
      const event = translate(type, data as Data);
      if (event) emit(event);
    }
  })().catch(() => {});

  return async () => {
    subscription.abort();
    await executions.stop();
  };
}
