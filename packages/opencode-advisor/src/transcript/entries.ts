import type { Message } from "opencode-plugin-core/plugin";

/** One piece of a conversation as the advisor is shown it. */
export type Entry =
  { role: Message["role"]; text: string } | { role: "tool"; name: string; input: string; text: string; failed?: true };

/** How far a thread has seen the conversation: up to this message, and these of its parts. */
export interface Position {
  messageId: string;
  parts: number[];
}

/** The entries after `seen`, or undefined when that position is gone, as after a revert. */
export function entriesAfter(messages: Message[], seen?: Position): Entry[] | undefined {
  const start = seen ? messages.findLastIndex(({ id }) => id === seen.messageId) : 0;
  if (start < 0) return undefined;
  return messages.slice(start).flatMap(({ id, role, parts }) =>
    parts.flatMap((part, index): Entry | [] => {
      if (id === seen?.messageId && seen.parts.includes(index)) return [];
      if (part.type !== "tool") return part.type === "text" && part.text.trim() ? { role, text: part.text } : [];
      const text = part.output ?? part.error;
      // A thread that goes on has its own earlier advice.
      if (text === undefined || (seen && part.name === "ask_advisor")) return [];
      const input = JSON.stringify(part.input ?? {});
      return { role: "tool", name: part.name, input, text, ...(part.error !== undefined && { failed: true }) };
    }),
  );
}

/** The end of the conversation. Calls that still run are left for next time. */
export function positionOf({ id, parts }: Message): Position {
  const finished = parts.flatMap((part, index) =>
    part.type !== "tool" || (part.output ?? part.error) !== undefined ? index : [],
  );
  return { messageId: id, parts: finished };
}
