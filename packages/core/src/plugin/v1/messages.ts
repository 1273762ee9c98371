import type { Message as Info, Part as V1Part } from "@opencode-ai/sdk/v2";
import type { Message, Part } from "../sessions.ts";

export interface V1Message<I extends Info = Info> {
  info: I;
  parts: V1Part[];
}

export function toMessage({ info, parts }: V1Message): Message {
  const role = info.role === "assistant" && info.summary ? "summary" : info.role;
  return { id: info.id, role, parts: parts.flatMap(toPart) };
}

function toPart(part: V1Part): Part | [] {
  if (part.type === "text") return part.ignored ? [] : { type: "text", text: part.text };
  if (part.type === "reasoning") return { type: "reasoning", text: part.text };
  if (part.type === "subtask") return { type: "text", text: part.prompt };
  if (part.type !== "tool") return [];
  const { state } = part;
  return {
    type: "tool",
    name: part.tool,
    input: state.input,
    output: state.status === "completed" ? state.output : undefined,
    error: state.status === "error" ? state.error : undefined,
  };
}
