import { type Fields, fields, list, parseJson, string } from "opencode-plugin-core/client";

export interface Call {
  type: "call";
  id: string;
  tool: string;
  input: Fields;
  output: string;
  failed: boolean;
}

export type Block = { type: "text"; text: string } | Call;

export type Message = { role: "user"; text: string } | { role: "assistant"; model: string; blocks: Block[] };

/** Claude Code marks these as its own notes, but they hold what the conversation is about, such as a review. */
const HOOK_OUTPUT =
  /^(?:Operation stopped by hook|Stop hook feedback):\s(?![^\n]*\/opencode:(?:transfer|setup|status))(.*)/s;
const NO_RESULT = { content: "The call was interrupted before it gave a result.", is_error: true };

/** The conversation as Claude sees it now: after a rewind only the live branch, after a compaction from its summary. */
export function readConversation(transcript: string): Message[] {
  const entries = transcript
    .split("\n")
    .map((line) => fields(parseJson(line.trim())))
    .filter((entry) => !entry.isSidechain);
  const results = new Map(entries.flatMap(blocksOf).map((block) => [block.tool_use_id, block]));
  const messages: Message[] = [];
  let replyId: unknown;
  for (const entry of liveBranch(entries)) {
    const { id, model } = fields(entry.message);
    if (entry.type === "assistant" && model !== "<synthetic>") {
      const blocks = blocksOf(entry).flatMap((block) => assistantBlock(block, results));
      const last = messages.at(-1);
      // Claude Code stores each block of a reply as an entry of its own.
      if (last?.role === "assistant" && id && id === replyId) last.blocks.push(...blocks);
      else messages.push({ role: "assistant", model: string(model) || "claude", blocks });
      replyId = id;
    } else {
      const text = userText(entry);
      if (text) messages.push({ role: "user", text });
    }
  }
  return messages.filter((message) => message.role === "user" || message.blocks.length);
}

function liveBranch(entries: Fields[]): Fields[] {
  const byId = new Map(entries.filter(({ uuid }) => uuid).map((entry) => [entry.uuid, entry]));
  const dead = new Set(byId.values());
  const replies = new Set<unknown>();
  let entry = entries.findLast(({ type }) => type === "user" || type === "assistant");
  for (; entry && dead.delete(entry); entry = byId.get(entry.parentUuid)) replies.add(fields(entry.message).id);
  // Parallel calls of one reply are stored as siblings, and the branch runs through only one of them.
  replies.delete(undefined);
  return entries.filter(
    (one) => (!dead.has(one) || replies.has(fields(one.message).id)) && (byId.get(one.uuid) ?? one) === one,
  );
}

function blocksOf(entry: Fields): Fields[] {
  return contentBlocks(fields(entry.message).content);
}

function contentBlocks(content: unknown): Fields[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : list(content).map(fields);
}

function textOf(blocks: Fields[]): string {
  const shown = ({ type, text }: Fields): string =>
    type === "image" || type === "document" ? `[${type} left out]` : string(text);
  return blocks.map(shown).filter(Boolean).join("\n");
}

function assistantBlock(block: Fields, results: Map<unknown, Fields>): Block[] {
  if (block.type === "text" && string(block.text).trim()) return [{ type: "text", text: string(block.text) }];
  if (block.type !== "tool_use") return [];
  const { content, is_error } = results.get(block.id) ?? NO_RESULT;
  const output = textOf(contentBlocks(content)) || "(no output)";
  const failed = is_error === true;
  return [{ type: "call", id: string(block.id), tool: string(block.name), input: fields(block.input), output, failed }];
}

function userText(entry: Fields): string {
  // What the user types while Claude works is stored as an attachment.
  const attachment = fields(entry.attachment);
  if (attachment.type === "queued_command") return textOf(contentBlocks(attachment.prompt));
  if (entry.type !== "user") return "";
  const text = textOf(blocksOf(entry));
  if (entry.isMeta) return HOOK_OUTPUT.exec(text)?.[1] ?? "";
  const tag = (name: string): string => new RegExp(`<${name}>(.*?)</${name}>`, "s").exec(text)?.[1] ?? "";
  if (!/^<command-(name|message)>/.test(text)) return text.trim() && text;
  return tag("command-name") === "/opencode:transfer" ? "" : `${tag("command-name")} ${tag("command-args")}`.trim();
}
