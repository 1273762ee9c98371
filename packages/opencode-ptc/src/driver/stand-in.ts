import type { JsonSchema, ToolSpec } from "./driver.ts";

type Part = { type: string } & Record<string, unknown>;

interface Request {
  headers?: Record<string, string | undefined>;
  tools?: { name: string; description?: string; inputSchema?: JsonSchema }[];
}

/** One answer of the stand-in model, held open so that calls can be added to it. */
export interface Answer {
  tools: ToolSpec[];
  call(id: string, name: string, input: string): void;
  say(text: string): void;
  finish(): void;
}

interface Registry {
  /** Who takes the next request of each driver session. */
  expected: Map<string, (answer: Answer) => void>;
  /** The providers for which the host has taken the stand-in from our SDK. */
  served: Set<string>;
}

/** v1 runs a call with this mark like any other, but spends no further step on showing the model its result. */
const NO_FOLLOW_UP = { providerExecuted: {} };

/** Tells the stand-in whose request it has. v2 always sets it, and v1 does not in every version. */
export const SESSION_HEADER = "x-opencode-session-id";

const KEY = Symbol.for("opencode-ptc.stand-in.1");
const scope = globalThis as { [KEY]?: Registry };
scope[KEY] ??= { expected: new Map(), served: new Set() };

/** Global, because the host imports the SDK file by itself and may so hold a second copy of this module. */
export const registry: Registry = scope[KEY];

/** A language model in the AI SDK's terms. It lives in this process and never touches the network. */
export const standIn = {
  specificationVersion: "v3",
  provider: "opencode-ptc",
  modelId: "stand-in",
  supportedUrls: {},
  async doStream(request: Request): Promise<{ stream: ReadableStream<Part> }> {
    const sessionId = request.headers?.[SESSION_HEADER] ?? "";
    const { stream, answer } = openAnswer(request);
    const take = registry.expected.get(sessionId);
    registry.expected.delete(sessionId);
    if (take) take(answer);
    else {
      answer.say("Done.");
      answer.finish();
    }
    return { stream };
  },
};

function openAnswer(request: Request): { stream: ReadableStream<Part>; answer: Answer } {
  let controller: ReadableStreamDefaultController<Part> | undefined;
  let count = 0;
  const stream = new ReadableStream<Part>({
    start(opened) {
      controller = opened;
    },
    cancel() {
      controller = undefined;
    },
  });
  const send = (part: Part): void => controller?.enqueue(part);
  send({ type: "stream-start", warnings: [] });
  const answer: Answer = {
    tools: (request.tools ?? []).map(({ name, description = "", inputSchema = {} }) => ({
      name,
      description,
      input: inputSchema,
    })),
    call: (toolCallId, toolName, input) =>
      send({ type: "tool-call", toolCallId, toolName, input, providerMetadata: NO_FOLLOW_UP }),
    say(delta) {
      const id = `text-${count++}`;
      for (const type of ["text-start", "text-delta", "text-end"]) send({ type, id, delta });
    },
    finish() {
      const usage = { inputTokens: { total: 0 }, outputTokens: { total: 0 } };
      send({ type: "finish", finishReason: { unified: "stop", raw: "stop" }, usage });
      controller?.close();
      controller = undefined;
    },
  };
  return { stream, answer };
}
