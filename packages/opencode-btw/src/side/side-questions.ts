import { randomUUID } from "node:crypto";
import { validate } from "opencode-plugin-core/config";
import type { Host, ModelInfo } from "opencode-plugin-core/plugin";
import type { Ask, Exchange, Progress } from "../channel.ts";
import { optionsSchema } from "../options.ts";
import type { Prefixes } from "../prefix/prefixes.ts";
import { ask, type Services } from "./ask.ts";
import { toExchanges } from "./threads.ts";

export interface SideQuestions {
  /** Returns at once. The last progress has `done`. */
  start(request: Ask, send: (progress: Progress) => void): void;
  cancel(ticket: string): void;
  /** Waits for the answer, and resolves with the id of its thread. */
  answer(sessionId: string, question: string): Promise<string>;
  exchanges(threadId: string): Promise<Exchange[]>;
}

/** Progress is sent at most this often. */
const FRAME_MS = 40;
/** v1 takes a while to list its models, and they rarely change. */
const MODELS_FRESH_MS = 60_000;

export function sideQuestions(host: Host, prefixes: Prefixes): SideQuestions {
  const { sessions } = host;
  const checked = validate(optionsSchema, host.options);
  if (checked.problem !== undefined) throw new Error(`The options of opencode-btw are invalid: ${checked.problem}`);
  const options = checked.value;

  let listed: { at: number; models: ModelInfo[] } | undefined;
  async function models(): Promise<ModelInfo[]> {
    if (!listed || Date.now() - listed.at > MODELS_FRESH_MS) listed = { at: Date.now(), models: await host.models() };
    return listed.models;
  }
  const services: Services = { sessions, prefixes, options, models };

  const runs = new Map<string, { progress: Progress; stop: AbortController; ended: Promise<unknown> }>();
  const runsIn = (threadId: string | undefined) =>
    [...runs.values()].filter(({ progress }) => threadId && progress.threadId === threadId);

  async function run(request: Ask, send: (progress: Progress) => void): Promise<Progress> {
    const progress: Progress = { ticket: request.ticket, threadId: request.threadId, answer: "" };
    const stop = new AbortController();
    let frame: NodeJS.Timeout | undefined;
    const report = (change: Partial<Progress>): void => {
      Object.assign(progress, { activity: undefined }, change);
      frame ??= setTimeout(() => {
        frame = undefined;
        send({ ...progress });
      }, FRAME_MS);
    };
    // Two TUIs may follow up on one thread, and a child answers one question at a time.
    const ended = Promise.all(runsIn(request.threadId).map((other) => other.ended))
      .then(() => ask(services, request, stop.signal, report))
      .then(
        (answer) => ({ answer }),
        (error: Error) => ({ error: error.message }),
      );
    runs.set(request.ticket, { progress, stop, ended });
    const last = { ...(await ended.then((outcome) => ({ ...progress, ...outcome }))), activity: undefined, done: true };
    runs.delete(request.ticket);
    clearTimeout(frame);
    send(last);
    // The session may have been deleted meanwhile; if not, the next question prunes again.
    await prune(request.sessionId).catch(() => {});
    return last;
  }

  async function prune(sessionId: string): Promise<void> {
    const oldest = (await prefixes.threads(sessionId)).slice(options.keepThreads);
    for (const { id } of oldest) if (!runsIn(id).length) await sessions.remove(id);
  }

  return {
    start: (request, send) => void run(request, send),
    cancel: (ticket) => runs.get(ticket)?.stop.abort(),
    async answer(sessionId, question) {
      const { error, threadId } = await run({ ticket: randomUUID(), sessionId, question, earlier: [] }, () => {});
      if (error !== undefined) throw new Error(error);
      return threadId as string;
    },
    exchanges: async (threadId) => toExchanges(await sessions.transcript(threadId)),
  };
}
