import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Server, Session } from "./server.ts";
import type { World } from "./world.ts";

/** One user message and the assistant's reply, which may include the result of a `read`. */
export interface Exchange {
  user: string;
  assistant: string;
  toolOutput?: string;
}

const tokens = { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } };

/** A session with a history of any length, imported rather than played through. */
export async function seedSession(world: World, server: Server, dir: string, history: Exchange[]): Promise<Session> {
  const start = Date.now() - 60_000;
  let count = 0;
  // Ids sort by time: 48 bits of milliseconds * 4096, then random characters.
  const newId = (prefix: string): string => {
    const order = BigInt.asUintN(48, BigInt(start) * 4096n + BigInt(++count));
    return `${prefix}_${order.toString(16).padStart(12, "0")}${randomBytes(7).toString("hex")}`;
  };
  const id = newId("ses");
  const info = { id, projectID: "global", title: "Seeded", time: { created: start, updated: start } };
  const messages = history.flatMap((exchange, index): object[] =>
    (world.host === "v1" ? v1Messages : v2Messages)(exchange, { id, dir, newId, created: start + 2 * index }),
  );

  if (world.host === "v2") {
    const location = { directory: dir };
    const body = { info: { ...info, cost: 0, tokens, location }, messages, location };
    await server.call(dir, "POST", "/experimental/session/import", body);
    return server.open(dir, id);
  }
  const file = path.join(world.root, `${id}.json`);
  writeFileSync(file, JSON.stringify({ info: { ...info, slug: id, directory: dir, version: "1" }, messages }));
  const exit = await world.exec(world.bin, ["import", file], { cwd: dir });
  if (exit.code !== 0) throw new Error(`opencode import failed: ${exit.stderr}`);
  return server.open(dir, id);
}

interface Place {
  id: string;
  dir: string;
  newId(prefix: string): string;
  created: number;
}

function v1Messages({ user, assistant, toolOutput }: Exchange, { id, dir, newId, created }: Place): object[] {
  const [userId, replyId] = [newId("msg"), newId("msg")];
  const part = (messageID: string, rest: object): object => ({ id: newId("prt"), sessionID: id, messageID, ...rest });
  const model = { providerID: "mock", modelID: "fast" };
  const state = { status: "completed", input: { filePath: "data.txt" }, output: toolOutput, title: "", metadata: {} };
  const call = { type: "tool", tool: "read", callID: newId("call"), state: { ...state, time: { start: 1, end: 1 } } };
  return [
    {
      info: { id: userId, sessionID: id, role: "user", time: { created }, agent: "build", model },
      parts: [part(userId, { type: "text", text: user })],
    },
    {
      info: {
        id: replyId,
        sessionID: id,
        role: "assistant",
        parentID: userId,
        time: { created: created + 1, completed: created + 1 },
        ...model,
        mode: "build",
        agent: "build",
        path: { cwd: dir, root: dir },
        cost: 0,
        tokens,
        finish: "stop",
      },
      parts: [part(replyId, { type: "text", text: assistant }), ...(toolOutput ? [part(replyId, call)] : [])],
    },
  ];
}

function v2Messages({ user, assistant, toolOutput }: Exchange, { newId, created }: Place): object[] {
  const time = { created: created + 1, completed: created + 1 };
  const state = { status: "completed", input: { path: "data.txt" }, content: [{ type: "text", text: toolOutput }] };
  const calls = toolOutput ? [{ type: "tool", id: newId("call"), name: "read", state, time }] : [];
  return [
    { id: newId("msg"), type: "user", text: user, time: { created } },
    {
      id: newId("msg"),
      type: "assistant",
      agent: "build",
      model: { providerID: "mock", id: "fast" },
      content: [{ type: "text", text: assistant }, ...calls],
      finish: "stop",
      time,
    },
  ];
}
