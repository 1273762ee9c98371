import { randomUUID } from "node:crypto";
import path from "node:path";
import { validate } from "opencode-plugin-core/config";
import type { Host, ModelInfo } from "opencode-plugin-core/plugin";
import type { Ask, Exchange, Progress } from "../channel.ts";
import { optionsSchema } from "../options.ts";
import type { Prefixes } from "../prefix/prefixes.ts";
import { ask, type Services, type Watcher } from "./ask.ts";
import { placeOf, toExchanges } from "./threads.ts";

export interface SideQuestions {
  /** Returns at once. The last progress has `done`. */
  start(request: Ask, send: (progress: Progress) => void): void;
  cancel(ticket: string): void;
  isRunning(ticket: string): boolean;
  /** Waits for the answer, and resolves with the id of its thread. */
  answer(sessionId: string, question: string): Promise<string>;
  exchanges(threadId: string): Promise<Exchange[]>;
}

interface Run {
  threadId?: string;
  stop: AbortController;
  ended?: Promise<{ answer: string } | { error: string }>;
}

/** Progress holds the whole answer, so it is sent less often as that grows. */
const frameMs = (characters: number): number => 40 + characters / 200;
/** v1 takes a while to list its models, and they rarely change. */
const MODELS_FRESH_MS = 60_000;

export function sideQuestions(host: Host, prefixes: Prefixes, disposed: AbortSignal): SideQuestions {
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

  const runs = new Map<string, Run>();
  const runsIn = (id: string | undefined): Run[] => [...runs.values()].filter(({ threadId }) => id && threadId === id);

  // A child that outlived this plugin would have nothing to block its tools.
  disposed.addEventListener("abort", () => {
    for (const { stop } of runs.values()) stop.abort(new Error("opencode reloaded the plugin."));
  });

  async function run(request: Ask, send: (progress: Progress) => void): Promise<Progress> {
    const { ticket } = request;
    const current: Run = { threadId: request.threadId, stop: new AbortController() };
    let progress = (): Progress => ({ ticket, threadId: current.threadId, answer: "" });
    let frame: NodeJS.Timeout | undefined;
    let sentLength = 0;
    const watcher: Watcher = {
      signal: current.stop.signal,
      onThread(id) {
        current.threadId = id;
      },
      report(answer, doing) {
        const activity = doing?.replace(host.directory + path.sep, "");
        progress = () => ({ ticket, threadId: current.threadId, answer: answer(), activity });
        frame ??= setTimeout(() => {
          frame = undefined;
          const latest = progress();
          sentLength = latest.answer.length;
          send(latest);
        }, frameMs(sentLength));
      },
    };
    // Two TUIs may follow up on one thread, and a child answers one question at a time.
    current.ended = Promise.all(runsIn(request.threadId).map(({ ended }) => ended))
      .then(() => ask(services, request, watcher))
      .then(
        (answer) => ({ answer }),
        (error: Error) => ({ error: error.message }),
      );
    runs.set(ticket, current);
    const outcome = await current.ended;
    runs.delete(ticket);
    clearTimeout(frame);
    const last = { ...progress(), ...outcome, done: true };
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
    isRunning: (ticket) => runs.has(ticket),
    async answer(sessionId, question) {
      const place = prefixes.isWorking(sessionId) ? { sessionId, earlier: [] } : await placeOf(sessions, sessionId);
      const { error, threadId } = await run({ ...place, ticket: randomUUID(), question }, () => {});
      if (error !== undefined) throw new Error(error);
      return threadId as string;
    },
    exchanges: async (threadId) => toExchanges(await sessions.transcript(threadId)),
  };
}
