import type { SessionRequestMessage } from "@opencode/plugin/promise/session";
import { MEDIA_SIZE } from "./prefixes.ts";

export type Message = SessionRequestMessage;
type Part = Message["content"][number];

export function textOf(message: Message | undefined): string {
  const first = message?.content[0];
  return first?.type === "text" ? first.text : "";
}

export function withText(message: Message, text: string): Message {
  return { ...message, content: [{ type: "text", text }] } as Message;
}

/** `sent` followed by what `now` has after it. Undefined when a compaction or an undo has changed the history. */
export function withNewer(sent: Message[], now: Message[]): Message[] | undefined {
  const stored = sent.filter(({ id }) => id);
  const end = now.findLastIndex(({ id }) => id === stored.at(-1)?.id);
  if (end < 0 || now.find(({ id }) => id)?.id !== stored[0]?.id) return undefined;
  const next = now.findIndex(({ id }, index) => id && index > end);
  return next < 0 ? sent : [...sent, ...now.slice(next)];
}

/** Puts a cache marker where the host put the last one, which it would otherwise move to the side question. */
export function markCached(sent: Message[]): Message[] {
  const last = sent.at(-1);
  if (!last) return sent;
  const text = last.content.findLastIndex(({ type }) => type === "text");
  const parts: readonly object[] = last.content;
  const content = parts.with(text, { ...parts.at(text), cache: { type: "ephemeral" } });
  return sent.with(-1, { ...last, content } as Message);
}

/** Keeps tool results with the message that called for them. */
export function groupByMessage(messages: Message[]): Message[][] {
  const groups: Message[][] = [];
  for (const message of messages) {
    if (message.role === "tool") groups.at(-1)?.push(message);
    else groups.push([message]);
  }
  return groups;
}

export function sizeOf(group: Message[]): number {
  return group.flatMap(({ content }): readonly Part[] => content).reduce((sum, part) => sum + partSize(part), 0);
}

function partSize(part: Part): number {
  if (part.type === "text" || part.type === "reasoning") return part.text.length;
  if (part.type === "media") return MEDIA_SIZE;
  if (part.type === "tool-call") return JSON.stringify(part.input ?? "").length;
  if (part.type !== "tool-result") return 0;
  const { result } = part;
  if (result.type !== "content") return JSON.stringify(result.value ?? "").length;
  return result.value.reduce((sum, item) => sum + (item.type === "text" ? item.text.length : MEDIA_SIZE), 0);
}
