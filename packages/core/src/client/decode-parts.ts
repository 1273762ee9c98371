import type { Tokens, ToolCall, TurnError, TurnEvent } from "./events.ts";
import { type Fields, fields, number, string } from "./loose-json.ts";

const TOOL_STATUS = new Map<unknown, ToolCall["status"]>([
  ["running", "running"],
  ["completed", "completed"],
  ["error", "failed"],
]);

/** A part of a message, as `opencode run` prints it on both hosts and as v1's server streams it. */
export function decodePart(type: string, part: Fields): TurnEvent | undefined {
  if (type === "step-start") return { type };
  if (type === "step-finish") return stepFinish(part.reason, part);
  if (type === "text") return textBlock(part.text);
  const state = fields(part.state);
  const status = TOOL_STATUS.get(state.status);
  if (type !== "tool" || !status) return undefined;
  const call = { id: string(part.callID ?? part.id), tool: string(part.tool), input: fields(state.input), status };
  return { type, call: status === "failed" ? { ...call, error: string(state.error) } : call };
}

export function textBlock(text: unknown): TurnEvent | undefined {
  return string(text).trim() ? { type: "text", text: string(text) } : undefined;
}

export function stepFinish(reason: unknown, usage: Fields): TurnEvent {
  const counts = fields(usage.tokens);
  const tokens: Tokens = {
    input: number(counts.input),
    output: number(counts.output),
    reasoning: number(counts.reasoning),
    cacheRead: number(fields(counts.cache).read),
    cacheWrite: number(fields(counts.cache).write),
  };
  return { type: "step-finish", reason: string(reason) || "unknown", tokens, cost: number(usage.cost) };
}

/** v1's `{name, data: {message, statusCode}}` or v2's `{type, message, status}`. */
export function decodeError(value: unknown): TurnEvent {
  const error = fields(value);
  const data = fields(error.data);
  const name = string(error.name ?? error.type);
  const status = number(data.statusCode ?? error.status);
  const cause = string(data.message ?? error.message ?? value) || name || "opencode reported an error with no message";
  const message = status ? `The provider answered ${status}: ${cause}` : cause;
  const kind = errorKind(name, status);
  const fix = kind === "auth" ? "\nSign in again with `opencode auth login`." : "";
  return { type: "error", error: { kind, message: message + fix } };
}

function errorKind(name: string, status: number): TurnError["kind"] {
  if (status === 401 || /auth/i.test(name)) return "auth";
  if (status === 429) return "rate-limit";
  if (/overflow/i.test(name)) return "overflow";
  return status || /^(provider|APIError)/.test(name) ? "provider" : "host";
}
