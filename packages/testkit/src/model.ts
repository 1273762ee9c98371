import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type ChatCompletionRequest, createServer, type Fixture, type FixtureResponse } from "@copilotkit/aimock";

export interface ModelRequest {
  /** `performance.now()` when the request began to arrive. */
  at: number;
  /** The exact body, in the protocol of `route`. */
  raw: string;
  route: string;
  headers: IncomingHttpHeaders;
  model: string;
  tools: string[];
  /** The conversation in one shape, whichever protocol carried it. */
  messages: { role: string; text: string }[];
  last: { role: string; text: string };
  /** The texts of the tool results since the last assistant message. */
  results: string[];
  text: string;
  /** True once the caller has hung up or the reply has ended. */
  closed: boolean;
}

export interface Reply {
  text?: string;
  reasoning?: string;
  calls?: { name: string; args: unknown }[];
  /** An HTTP error in place of an answer. */
  status?: number;
  error?: string;
  retryAfterSeconds?: number;
  hang?: boolean;
  delayMs?: number;
  /** Streams the text in chunks of 20 characters, this far apart. */
  chunkMs?: number;
  inputTokens?: number;
}

export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export interface ScriptedModel {
  /** The origin, which is Claude Code's `ANTHROPIC_BASE_URL`. */
  url: string;
  /** Every request but those for a session title. */
  requests: ModelRequest[];
  /** Replaces the script and forgets the requests so far. */
  script(script: Script): void;
  close(): Promise<void>;
}

interface Arrival {
  at: number;
  route: string;
  headers: IncomingHttpHeaders;
  chunks: Buffer[];
  closed: boolean;
}

const ERROR_TYPES: Record<number, string> = { 401: "authentication_error", 429: "rate_limit_error" };
const TITLE_PROMPT = /You are a title generator|You name conversations/;

/** A model on loopback that speaks the OpenAI chat, OpenAI responses and Anthropic protocols. */
export async function startModel(initial: Script = () => ({ text: "OK" })): Promise<ScriptedModel> {
  let script = initial;
  let nextId = 0;
  const requests: ModelRequest[] = [];
  const arrivals = new Map<string | undefined, Arrival>();

  const fixture: Fixture = {
    match: { predicate: () => true },
    async response(body) {
      const request = describe(body, arrivals.get(body._context) as Arrival);
      const isTitle = !request.tools.length && TITLE_PROMPT.test(request.text.slice(0, 4000));
      if (!isTitle) requests.push(request);
      const reply = isTitle ? { text: "Title" } : await script(request);
      if (reply.hang) await new Promise(() => {});
      if (reply.delayMs) await sleep(reply.delayMs);
      // aimock reads the pace from the fixture right after this function returns.
      Object.assign(fixture, { latency: reply.chunkMs ?? 0, chunkSize: reply.chunkMs ? 20 : 1e6 });
      return render(reply);
    },
  };

  // aimock normalises bodies and cuts its own log at 64 KB, so the bytes are taken on the way in.
  const { server, url } = await createServer([fixture], { port: 0, logLevel: "silent", journalMaxEntries: 1 }, [
    {
      path: "/v1",
      handler: {
        async handleRequest(req, res, route) {
          const id = String(nextId++);
          const arrival: Arrival = { at: performance.now(), route, headers: req.headers, chunks: [], closed: false };
          arrivals.set(id, arrival);
          req.headers["x-aimock-context"] = id;
          req.prependListener("data", (chunk: Buffer) => arrival.chunks.push(chunk));
          res.on("close", () => {
            arrival.closed = true;
            arrivals.delete(id);
          });
          return false;
        },
      },
    },
  ]);

  return {
    url,
    requests,
    script(next) {
      script = next;
      requests.length = 0;
    },
    close: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}

function describe(body: ChatCompletionRequest, arrival: Arrival): ModelRequest {
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? ""),
  }));
  const sinceAssistant = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return {
    at: arrival.at,
    raw: Buffer.concat(arrival.chunks.splice(0)).toString(),
    route: arrival.route,
    headers: arrival.headers,
    model: body.model,
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    messages,
    last: messages.findLast(({ role }) => role !== "system") ?? { role: "user", text: "" },
    results: sinceAssistant.filter(({ role }) => role === "tool").map(({ text }) => text),
    text: messages.map(({ text }) => text).join("\n"),
    get closed() {
      return arrival.closed;
    },
  };
}

function render(reply: Reply): FixtureResponse {
  if (reply.status) {
    // v1 retries whatever the body calls a server error, which is aimock's default type.
    const type = ERROR_TYPES[reply.status] ?? (reply.status < 500 ? "invalid_request_error" : "server_error");
    const error = { type, message: reply.error ?? "failed" };
    return { status: reply.status, error, retryAfter: reply.retryAfterSeconds };
  }
  const input = reply.inputTokens ?? 100;
  const common = {
    reasoning: reply.reasoning,
    usage: { prompt_tokens: input, completion_tokens: 10, input_tokens: input, output_tokens: 10 },
  };
  if (!reply.calls) return { ...common, content: reply.text ?? "" };
  const toolCalls = reply.calls.map(({ name, args }) => ({ name, arguments: JSON.stringify(args) }));
  return reply.text ? { ...common, content: reply.text, toolCalls } : { ...common, toolCalls };
}
