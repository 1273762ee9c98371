import { randomBytes } from "node:crypto";
import { splitModel, UNATTENDED_V1 } from "opencode-plugin-core/client";
import type { Block, Message } from "./claude-transcript.ts";
import { asHostCall } from "./host-tools.ts";

export interface Target {
  major: 1 | 2;
  version: string;
  directory: string;
  title: string;
  agent: string;
  /** The model that v1 goes on with. v2 takes its default. */
  model: string;
}

interface Draft extends Target {
  id: string;
  /** When the first message was written. Each later one follows by a millisecond. */
  start: number;
  newId(prefix: string): string;
}

const USAGE = { cost: 0, tokens: { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } } };

/** A conversation in the format that the host's `import` command reads. */
export function sessionExport(messages: Message[], target: Target): { info: { id: string }; messages: object[] } {
  const start = Date.now() - messages.length - 1000;
  const newId = idMaker(start);
  const draft = { ...target, id: newId("ses"), start, newId };
  const { id, title, directory, version } = draft;
  const info = { id, title, projectID: "global", time: { created: start, updated: Date.now() } };
  const own =
    target.major === 1
      ? { slug: "from-claude", directory, version, permission: UNATTENDED_V1 }
      : { ...USAGE, location: { directory } };
  return { info: { ...info, ...own }, messages: (target.major === 1 ? messagesOfV1 : messagesOfV2)(messages, draft) };
}

/** opencode orders by id: 48 bits of milliseconds times 4096 plus a counter, then random characters. */
function idMaker(start: number): Draft["newId"] {
  let order = BigInt(start) * 4096n;
  return (prefix) =>
    `${prefix}_${BigInt.asUintN(48, ++order).toString(16).padStart(12, "0")}${randomBytes(7).toString("hex")}`;
}

function messagesOfV1(messages: Message[], { id: sessionID, start, newId, agent, model, directory }: Draft): object[] {
  let parentID = newId("msg");
  return messages.map((message, index) => {
    const [id, created] = [newId("msg"), start + index];
    const part = (block: Block): object => ({
      id: newId("prt"),
      sessionID,
      messageID: id,
      ...partOfV1(block, created),
    });
    if (message.role === "user") {
      parentID = id;
      const info = { id, sessionID, role: "user", time: { created }, agent, model: splitModel(model) };
      return { info, parts: [part({ type: "text", text: message.text })] };
    }
    const info = {
      ...{ id, sessionID, parentID, role: "assistant", agent, mode: agent, ...USAGE },
      providerID: "anthropic",
      modelID: message.model,
      time: { created, completed: created },
      path: { cwd: directory, root: directory },
      finish: finishOf(message.blocks),
    };
    return { info, parts: message.blocks.map(part) };
  });
}

function partOfV1(block: Block, at: number): object {
  if (block.type === "text") return block;
  const { name, input } = asHostCall(block, 1);
  const outcome = block.failed
    ? { status: "error", error: block.output }
    : { status: "completed", output: block.output, title: name, metadata: {} };
  return { type: "tool", tool: name, callID: block.id, state: { ...outcome, input, time: { start: at, end: at } } };
}

function messagesOfV2(messages: Message[], { start, newId, agent }: Draft): object[] {
  return messages.map((message, index) => {
    const [id, created] = [newId("msg"), start + index];
    if (message.role === "user") return { id, type: "user", text: message.text, time: { created } };
    const time = { created, completed: created };
    const content = message.blocks.map((block) => contentOfV2(block, time));
    const model = { providerID: "anthropic", id: message.model };
    return { id, type: "assistant", agent, model, content, finish: finishOf(message.blocks), time };
  });
}

function contentOfV2(block: Block, time: object): object {
  if (block.type === "text") return block;
  const { name, input } = asHostCall(block, 2);
  const outcome = block.failed
    ? { status: "error", error: { type: "tool.execution", message: block.output } }
    : { status: "completed", content: [{ type: "text", text: block.output }] };
  return { type: "tool", id: block.id, name, state: { ...outcome, input }, time };
}

const finishOf = (blocks: Block[]): string => (blocks.some(({ type }) => type === "call") ? "tool-calls" : "stop");
