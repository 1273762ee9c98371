import type { SessionRequestMessage } from "@opencode/plugin/promise/session";
import { MEDIA_SIZE } from "./prefixes.ts";

export type Message = SessionRequestMessage;
type Part = Message["content"][number];

export function textOf(message: Message | undefined): string {
  const first = message?.content[0];
  return first?.type === "text" ? first.text : "";
}

export function fromUser(text: string): Message {
  return { role: "user", content: [{ type: "text", text }] } as Message;
}

/** `sent` followed by what `now` has after it. Undefined when a compaction or an undo has changed the history. */
export function withNewer(sent: Message[], now: Message[]): Message[] | undefined {
  const stored = sent.filter(({ id }) => id);
  const end = now.findLastIndex(({ id }) => id === stored.at(-1)?.id);
  if (end < 0 || now.find(({ id }) => id)?.id !== stored[0]?.id) return undefined;
  const next = now.findIndex(({ id }, index) => id && index > end);
  return next < 0 ? sent : [...sent, ...now.slice(next)];
}

/** Keeps the cache marker on the message where the host put it, which it would otherwise move to the side question. */
export function markCached(messages: Message[], index: number): Message[] {
  const message = messages[index] as Message;
  const parts: readonly Part[] = message.content;
  // The host marks the last text, or else the last part.
  const at = parts.findLastIndex(({ type }) => type === "text");
  const content = parts.with(at, { ...parts.at(at), cache: { type: "ephemeral" } } as Part);
  return messages.with(index, { ...message, content } as Message);
}

/** Reasoning, signatures and item ids are valid only for the model that made them. */
export function forAnyModel(messages: Message[]): Message[] {
  return messages.flatMap((message) => {
    const parts: readonly Part[] = message.content;
    const kept = parts.filter(({ type }) => type !== "reasoning" && type !== "effort");
    const content = kept.map((part) => ({ ...part, providerMetadata: undefined }));
    return content.length ? ({ ...message, content } as Message) : [];
  });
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
