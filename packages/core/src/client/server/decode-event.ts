import { modelId } from "../decode-catalog.ts";
import { decodeError, decodePart, stepFinish, textBlock } from "../decode-parts.ts";
import type { Refusal, ToolCall, TurnEvent } from "../events.ts";
import { type Fields, fields, list, number, string } from "../loose-json.ts";

/** One event of a server's stream, which carries all of its sessions. */
export interface SessionEvent {
  sessionId: string;
  /** Set on the event that announces a child session. */
  parentId?: string;
  event?: TurnEvent;
  state?: "busy" | "idle";
  /** opencode waits until this is answered. */
  ask?: Refusal & { id: string };
  /** opencode waits until this form is filled in or cancelled. */
  formId?: string;
  /** A command of v2's, which may go on in the background. */
  shellId?: string;
}

export type Decoder = (raw: Fields) => SessionEvent;

export const createDecoder = (major: 1 | 2): Decoder => (major === 1 ? decoderOfV1() : decoderOfV2());

/** Of a subagent's events, its parent's turn takes only what is spent and what is stuck. */
export function asParentEvent(event: TurnEvent): TurnEvent {
  if (event.type === "step-finish") return { type: "usage", tokens: event.tokens, cost: event.cost };
  return event.type === "retry" ? event : { type: "activity" };
}

function decoderOfV1(): Decoder {
  /** The messages in which opencode compacts a session: their text is no part of the answer. */
  const summaries = new Set<unknown>();

  function decode(type: unknown, data: Fields): Omit<SessionEvent, "sessionId"> {
    const info = fields(data.info);
    const part = fields(data.part);
    const status = fields(data.status);
    switch (type) {
      case "session.created":
        return { parentId: string(info.parentID) };
      case "message.updated": {
        if (info.summary === true) summaries.add(info.id);
        const model = info.role === "assistant" && modelId({ providerID: info.providerID, id: info.modelID });
        return { event: model ? { type: "model", model } : undefined };
      }
      case "message.part.updated": {
        if (part.type === "text" && (!fields(part.time).end || summaries.has(part.messageID))) return {};
        // A running command's part comes again with each piece of its output.
        const state = fields(part.state);
        if (state.status === "running" && fields(state.metadata).output) return { event: { type: "activity" } };
        return { event: decodePart(string(part.type), part) };
      }
      case "message.part.delta":
        return { event: { type: "activity" } };
      case "session.status":
        if (status.type !== "retry") return { state: status.type === "idle" ? "idle" : "busy" };
        return { event: retry(number(status.attempt), string(status.message), status.next) };
      case "session.error":
        return { event: decodeError(data.error) };
      case "permission.asked":
        return { ask: ask(data.id, data.permission, data.patterns) };
      default:
        return {};
    }
  }

  return ({ type, properties }) => ({
    sessionId: string(fields(properties).sessionID),
    ...decode(type, fields(properties)),
  });
}

function decoderOfV2(): Decoder {
  /** v2 names a call's tool, its input and its outcome in three events. */
  const calls = new Map<string, ToolCall>();

  function tool(data: Fields, change: Partial<ToolCall>): TurnEvent {
    const key = `${data.assistantMessageID} ${data.id}`;
    const call: ToolCall = {
      id: string(data.id),
      tool: "",
      input: {},
      status: "running",
      ...calls.get(key),
      ...change,
    };
    if (call.status === "running") calls.set(key, call);
    else calls.delete(key);
    return { type: "tool", call };
  }

  function decode(type: string, data: Fields): Partial<SessionEvent> {
    const error = fields(data.error);
    switch (type) {
      case "session.created":
        return { parentId: string(data.parentID) };
      case "session.execution.started":
        return { state: "busy" };
      case "session.step.started":
        return { event: { type: "step-start", model: modelId(fields(data.model)) } };
      case "session.text.ended":
        return { event: textBlock(data.text) };
      case "session.tool.input.started":
        tool(data, { tool: string(data.name) });
        return {};
      case "session.tool.called":
        return { event: tool(data, { input: fields(data.input) }) };
      case "session.tool.success":
        return { event: tool(data, { status: "completed" }) };
      case "session.tool.failed":
        return { event: tool(data, { status: "failed", error: string(error.message) }) };
      case "session.step.ended":
        return { event: stepFinish(data.finish, data) };
      case "session.retry.scheduled": {
        const message = string(error.message) + (error.status ? ` (${number(error.status)})` : "");
        // v2 counts the first call as an attempt, v1 only the retries.
        return { event: retry(number(data.attempt) - 1, message, data.at) };
      }
      case "session.execution.failed":
        return { state: "idle", event: decodeError(error) };
      case "session.execution.interrupted":
        return { state: "idle", event: decodeError(`opencode interrupted the session (${string(data.reason)}).`) };
      case "session.execution.succeeded":
        return { state: "idle" };
      case "permission.asked":
        return { ask: ask(data.id, data.action, data.resources) };
      case "form.created":
        return { sessionId: string(fields(data.form).sessionID), formId: string(fields(data.form).id) };
      case "shell.created": {
        const info = fields(data.info);
        return { sessionId: string(fields(info.metadata).sessionID), shellId: string(info.id) };
      }
      default:
        return /\.(delta|progress)$/.test(type) ? { event: { type: "activity" } } : {};
    }
  }

  return ({ type, data }) => ({ sessionId: string(fields(data).sessionID), ...decode(string(type), fields(data)) });
}

function retry(attempt: number, message: string, nextAt: unknown): TurnEvent {
  return { type: "retry", retry: { attempt, message, nextAt: number(nextAt) } };
}

function ask(id: unknown, permission: unknown, targets: unknown): SessionEvent["ask"] {
  return { id: string(id), permission: string(permission), targets: list(targets).map(string) };
}
