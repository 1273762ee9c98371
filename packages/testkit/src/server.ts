import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createParser } from "eventsource-parser";
import type { World } from "./world.ts";

export interface ServerEvent {
  type: string;
  data: Record<string, unknown>;
}

export interface SessionOptions {
  agent?: string;
  /** A model of the provider `mock`. */
  model?: string;
  parentId?: string;
  /** The session's own rules, in v1's shape. */
  rules?: { permission: string; pattern: string; action: string }[];
}

export interface Session {
  id: string;
  /** Sends a prompt and resolves when the turn ends, however it ends. */
  ask(text: string): Promise<void>;
  command(name: string, text: string): Promise<unknown>;
  abort(): Promise<unknown>;
  /** The stored messages, in the host's own shape. */
  messages(): Promise<unknown[]>;
  children(): Promise<{ id: string; title: string }[]>;
  remove(): Promise<unknown>;
}

export interface Server {
  url: string;
  password: string;
  pid: number;
  events: ServerEvent[];
  /** Calls the API for one project. Routes leave out v2's `/api`, and replies its `{data}`. */
  call<T = unknown>(dir: string, method: string, route: string, body?: unknown): Promise<T>;
  session(dir: string, options?: SessionOptions): Promise<Session>;
  open(dir: string, id: string, options?: SessionOptions): Session;
  /** Answers a `permission.asked` event. */
  reply(dir: string, asked: ServerEvent, answer: "once" | "always" | "reject"): Promise<unknown>;
  close(): Promise<void>;
}

const TURN_ENDED = /^session\.(idle|execution\.(succeeded|failed|interrupted))$/;

/** A real `opencode serve` in the world, which serves any number of projects. */
export async function startServer(world: World): Promise<Server> {
  const v1 = world.host === "v1";
  const password = randomUUID();
  const child = spawn(world.bin, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd: world.home,
    env: { ...world.env, OPENCODE_SERVER_PASSWORD: password },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => /http:\/\/\S+/.test(chunk) && resolve(/http:\/\/\S+/.exec(chunk)?.[0] ?? ""));
    exited.then(([code]) => reject(new Error(`opencode serve exited with ${code}`)), reject);
  });
  const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}`, "content-type": "application/json" };

  const events: ServerEvent[] = [];
  const turns = new EventEmitter();
  const parser = createParser({
    onEvent(message) {
      const raw = JSON.parse(message.data);
      const { type, properties, data = properties } = raw.payload ?? raw;
      events.push({ type, data });
      if (TURN_ENDED.test(type)) turns.emit(data.sessionID);
    },
  });
  const stream = await fetch(url + (v1 ? "/global/event" : "/api/event"), { headers });
  stream.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (chunk) => parser.feed(chunk) }))
    .catch(() => {});

  async function call<T>(dir: string, method: string, route: string, body?: unknown): Promise<T> {
    const target = new URL(url + (v1 ? "" : "/api") + route);
    target.searchParams.set(v1 ? "directory" : "location[directory]", dir);
    const response = await fetch(target, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${route} answered ${response.status}: ${text}`);
    const json = text ? JSON.parse(text) : undefined;
    return v1 ? json : (json?.data ?? json);
  }

  function open(dir: string, id: string, { agent, model }: SessionOptions = {}): Session {
    const at = `/session/${id}`;
    const v1Turn = { agent, model: model && { providerID: "mock", modelID: model } };
    return {
      id,
      async ask(text) {
        const ended = once(turns, id);
        if (v1) await call(dir, "POST", `${at}/prompt_async`, { ...v1Turn, parts: [{ type: "text", text }] });
        else await call(dir, "POST", `${at}/prompt`, { text });
        await ended;
      },
      command: (name, text) =>
        call(dir, "POST", `${at}/command`, v1 ? { command: name, arguments: text } : { name, text }),
      abort: () => call(dir, "POST", `${at}/${v1 ? "abort" : "interrupt"}`, {}),
      messages: () => call(dir, "GET", `${at}/${v1 ? "message" : "context"}`),
      children: () => call(dir, "GET", v1 ? `${at}/children` : `/session?parentID=${id}&limit=1000`),
      remove: () => call(dir, "DELETE", at),
    };
  }

  return {
    url,
    password,
    pid: child.pid as number,
    events,
    call,
    open,
    async session(dir, options = {}) {
      const { agent, model, parentId, rules } = options;
      const body = v1
        ? { permission: rules }
        : {
            agent,
            model: model && { providerID: "mock", id: model },
            location: parentId ? undefined : { directory: dir },
            permissions: rules?.map((rule) => ({
              action: rule.permission,
              resource: rule.pattern,
              effect: rule.action,
            })),
          };
      const { id } = await call<{ id: string }>(dir, "POST", "/session", {
        title: "Test",
        parentID: parentId,
        ...body,
      });
      return open(dir, id, options);
    },
    reply: (dir, { data }, answer) =>
      v1
        ? call(dir, "POST", `/permission/${data.id}/reply`, { reply: answer })
        : call(dir, "POST", `/session/${data.sessionID}/permission/${data.id}/reply`, { decision: answer }),
    async close() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
