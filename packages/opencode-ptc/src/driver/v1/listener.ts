import type { Args, DriverOptions } from "../driver.ts";
import { registry, SESSION_HEADER } from "../stand-in.ts";
import { type Copy, copyOutput, forgetOutput } from "./command-output.ts";
import { type McpResult, type ToolState, toSettled } from "./results.ts";
import type { Listener } from "./tap.ts";

/** The fields used here. The SDK's event types lag behind the host. */
interface Properties {
  id: string;
  requestID: string;
  sessionID: string;
  reply?: string;
  tool?: { callID: string };
  info: { id: string; parentID?: string };
  part: { type: string; sessionID: string; callID: string; tool: string; files: string[]; state: ToolState };
}

/** Turns v1's hooks and events into driver events. */
export function createListener({ sessions, emit }: DriverOptions): Listener {
  // Hooks edit these objects in place, so by the time a call has settled they hold every plugin's changes.
  const calls = new Map<string, { args: Args; mcp?: McpResult; copy?: Copy }>();

  function onPart({ type, sessionID: sessionId, callID: callId, tool, files, state }: Properties["part"]): void {
    if (!sessions.has(sessionId)) return;
    if (type === "patch") emit({ type: "changed", sessionId, files });
    if (type !== "tool" || (state.status !== "completed" && state.status !== "error")) return;
    const { args = {}, mcp, copy } = calls.get(callId) ?? {};
    calls.delete(callId);
    forgetOutput(callId);
    const settled = { ...toSettled(tool, args, state, mcp), printed: copy?.text };
    const storedCharacters = state.status === "completed" ? state.output.length : 0;
    emit({ type: "settled", sessionId, callId, settled, storedCharacters });
  }

  return {
    async "chat.params"({ sessionID, model }) {
      // A few providers build their model without the SDK that it names. This hook is the last stop before a request.
      if (sessions.has(sessionID) && !registry.served.has(model.providerID))
        throw new Error(`the provider ${model.providerID} does not accept a stand-in model`);
    },
    async "chat.headers"({ sessionID }, { headers }) {
      if (sessions.has(sessionID)) headers[SESSION_HEADER] = sessionID;
    },
    async "tool.execute.before"({ sessionID, callID }, { args }) {
      if (sessions.has(sessionID)) calls.set(callID, { args });
    },
    async "shell.env"({ callID = "" }, { env }) {
      const call = calls.get(callID);
      if (call) call.copy = copyOutput(callID, env);
    },
    async "tool.execute.after"({ sessionID, callID, args }, output) {
      if (sessions.has(sessionID)) calls.set(callID, { ...calls.get(callID), args, mcp: output as McpResult });
    },
    async event({ event }) {
      const type: string = event.type;
      const { id, requestID, sessionID: sessionId, reply, info, part, tool } = event.properties as Properties;
      if (type === "message.part.updated") onPart(part);
      else if (type === "session.created") emit({ type: "created", sessionId: info.id, parentId: info.parentID });
      else if (/^(permission|question)\.asked$/.test(type))
        emit({ type: "asked", sessionId, requestId: id, callId: tool?.callID });
      else if (/^(permission|question)\.(replied|rejected)$/.test(type))
        emit({ type: "answered", sessionId, requestId: requestID, rejected: reply === "reject" });
    },
  };
}
