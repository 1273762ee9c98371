import type { Message, Part, Session } from "@opencode-ai/sdk/v2";
import type { Native } from "opencode-plugin-core/plugin";
import { MEDIA_SIZE } from "./prefixes.ts";

export type Client = Extract<Native, { version: 1 }>["input"]["client"];

export interface Stored {
  info: Message;
  parts: Part[];
}

/**
 * The messages that v1 would send now, without a reply that is still in progress. It reads backwards only as far as it
 * must: to the newest of `sent`, the messages of the last request, or else to the latest compaction.
 */
export async function readHistory(client: Client, { id, revert }: Session, sent: Stored[]): Promise<Stored[]> {
  const undoneFrom = revert?.messageID;
  const newestSent = sent.reduce<Message | undefined>((a, { info }) => (a && isAfter(a, info) ? a : info), undefined);
  let read: Stored[] = [];
  let before: string | undefined;
  for (let limit = newestSent ? 4 : 200; ; limit *= 8) {
    const query = { limit, before };
    const { data, response } = await client.session.messages({ path: { id }, query, throwOnError: true });
    read = [...(data as Stored[]), ...read];
    before = response.headers.get("x-next-cursor") ?? undefined;

    const undone = read.findIndex(({ info }) => info.id === undoneFrom);
    if (undoneFrom && undone < 0 && before) continue;
    const live = (undone < 0 ? read : read.slice(0, undone)).filter(isComplete);
    const known = live.findIndex(({ info }) => info.id === newestSent?.id);
    if (known >= 0 && !live.slice(known + 1).some(isSummary)) return [...sent, ...live.slice(known + 1)];
    const history = sinceCompaction(live);
    if (history || !before) return history ?? live;
  }
}

/** The latest summary, the recent turns that its compaction kept, and all that came after. */
function sinceCompaction(messages: Stored[]): Stored[] | undefined {
  const end = messages.findLastIndex(isSummary);
  const summary = messages[end]?.info;
  const start = messages.findIndex(({ info }) => summary?.role === "assistant" && info.id === summary.parentID);
  if (start < 0) return undefined;
  const tailId = messages[start]?.parts.find((part) => part.type === "compaction")?.tail_start_id;
  const tail = tailId ? messages.findIndex(({ info }) => info.id === tailId) : start;
  if (tail < 0) return undefined;
  return [...messages.slice(start, end + 1), ...messages.slice(tail, start), ...messages.slice(end + 1)];
}

export function sizeOf({ parts }: Stored): number {
  return parts.reduce((sum, part) => sum + partSize(part), 0);
}

function partSize(part: Part): number {
  if (part.type === "text" || part.type === "reasoning") return part.text.length;
  if (part.type === "file") return part.mime === "text/plain" ? 0 : MEDIA_SIZE;
  if (part.type !== "tool") return 0;
  const { state } = part;
  const output = state.status === "completed" && !state.time.compacted ? state.output : "";
  return JSON.stringify(state.input).length + output.length;
}

const isAfter = (a: Message, b: Message): boolean =>
  a.time.created === b.time.created ? a.id > b.id : a.time.created > b.time.created;

const isSummary = ({ info }: Stored): boolean =>
  info.role === "assistant" && Boolean(info.summary && info.finish && !info.error);

/** A reply that a crash left open stays in the host's requests, so only the newest counts as in progress. */
const isComplete = ({ info }: Stored, index: number, all: Stored[]): boolean =>
  info.role === "user" ||
  info.time.completed !== undefined ||
  all.findLastIndex((later) => later.info.role === "assistant") > index;
