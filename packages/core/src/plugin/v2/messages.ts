import type { Plugin } from "@opencode/plugin";
import type { Message, Part } from "../sessions.ts";

export type V2Message = Awaited<ReturnType<Plugin.Context["session"]["context"]>>[number];
type V2Part = Extract<V2Message, { type: "assistant" }>["content"][number];

/** Empty for the entries that are bookkeeping rather than conversation. */
export function toMessages(message: V2Message): Message[] {
  const { id } = message;
  if (message.type === "user") return [{ id, role: "user", parts: [{ type: "text", text: message.text }] }];
  if (message.type === "assistant") return [{ id, role: "assistant", parts: message.content.map(toPart) }];
  if (message.type === "compaction" && message.status === "completed") {
    return [{ id, role: "summary", parts: [{ type: "text", text: message.summary }] }];
  }
  if (message.type !== "shell") return [];
  const input = { command: message.command };
  return [{ id, role: "assistant", parts: [{ type: "tool", name: "shell", input, output: message.output?.output }] }];
}

function toPart(part: V2Part): Part {
  if (part.type !== "tool") return { type: part.type, text: part.text };
  const { state } = part;
  const content = state.status === "completed" ? state.content : undefined;
  return {
    type: "tool",
    name: part.name,
    input: state.input,
    output: content?.map((item) => (item.type === "text" ? item.text : `[${item.mime}]`)).join("\n"),
    error: state.status === "error" ? state.error.message : undefined,
  };
}
