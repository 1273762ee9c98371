import type { Native } from "opencode-plugin-core/plugin";
import type { Args, DriverEvent, DriverOptions, Settled } from "../driver.ts";
import { type Execution, toResult } from "./results.ts";

export type Context = Extract<Native, { version: 2 }>["context"];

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
  // Hooks edit these objects in place, so by the time a call has settled they hold every plugin's changes.
  // Unlike the event, they hold the whole result: the host cuts it only afterwards.
  const executions = new Map<string, Execution & { tool: string }>();
  const hook = await context.tool.hook("execute.after", (execution) => {
    if (sessions.has(execution.sessionID)) executions.set(execution.id, execution);
  });

  function settle({ id, error }: Data): Settled {
    const execution = executions.get(id);
    executions.delete(id);
    if (execution && !error) return toResult(execution.tool, execution, dataTools.has(execution.tool));
    return { args: (execution?.input ?? {}) as Args, error: error?.message ?? "opencode gave no result." };
  }

  function translate(type: string, data: Data): DriverEvent | undefined {
    const { id, sessionID: sessionId } = data;
    switch (type) {
      case "session.tool.success":
      case "session.tool.failed":
        return sessions.has(sessionId) ? { type: "settled", sessionId, callId: id, settled: settle(data) } : undefined;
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
    await hook.dispose();
  };
}
