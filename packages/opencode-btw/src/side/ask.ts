import { findModel, formatModel, type Host, type ModelInfo, type ModelRef } from "opencode-plugin-core/plugin";
import type { Ask } from "../channel.ts";
import type { Options } from "../options.ts";
import type { Prefixes } from "../prefix/prefixes.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { childRules } from "./child-rules.ts";
import { openThread } from "./threads.ts";
import { fit, roomIn } from "./window.ts";

export interface Services {
  sessions: Host["sessions"];
  prefixes: Prefixes;
  options: Options;
  models(): Promise<ModelInfo[]>;
}

export interface Watcher extends Pick<Attempt, "signal" | "report"> {
  /** The thread that the answer goes to, which may change after an overflow. */
  onThread(id: string): void;
}

const MAX_OVERFLOWS = 3;

/** Answers one side question in a child session, and resolves with the answer. */
export async function ask(services: Services, request: Ask, { signal, report, onThread }: Watcher): Promise<string> {
  const { sessions, prefixes, options } = services;
  const { sessionId: parentId, earlier } = request;
  const question = request.question.trim();
  if (!question) throw new Error("Type the question after the command.");

  const [conversation, models] = await Promise.all([prefixes.capture(parentId), services.models()]);
  const { agent, running, sizes } = conversation;
  const model = options.model ? findModel(options.model, models) : conversation.model;
  if (!model) throw new Error('This session has no model yet. Send it a message first, or set the "model" option.');
  const setup = { parentId, agent, model, rules: childRules(await sessions.rules(parentId, agent)) };
  const sameModel = nameOf(model) === nameOf(conversation.model);
  const plan = {
    question,
    earlier,
    running,
    conversation,
    sameModel,
    signal,
    report,
    installedTools: prefixes.installedTools,
  };

  const window = models.find((info) => nameOf(info) === nameOf(model))?.contextTokens ?? 0;
  // To cut on an estimate what the model has taken already would only lose its cache.
  let room = sameModel && conversation.wasSent ? Number.POSITIVE_INFINITY : roomIn(window);
  let { threadId } = request;
  let { maxSteps } = options;
  for (let overflows = 0; ; ) {
    signal.throwIfAborted();
    const { skip, size } = fit(sizes, room, options.contextMessages);
    const child = await openThread(sessions, setup, question, threadId);
    threadId = child.id;
    onThread(threadId);
    report(() => "");
    const outcome = await attempt(sessions, child, { ...plan, skip, maxSteps });

    if (outcome === "overflow") {
      // The host would try to compact this child at every later prompt.
      if (child.id !== request.threadId) await sessions.remove(child.id);
      if (!size || ++overflows > MAX_OVERFLOWS)
        throw new Error(`The question does not fit the window of ${nameOf(model)}.`);
      threadId = undefined;
      room = size / 2;
    } else if (outcome.answer) return outcome.answer;
    else if (maxSteps) maxSteps = 0;
    else throw new Error(`${nameOf(model)} gave no answer.`);
  }
}

const nameOf = (model: ModelRef | undefined): string => (model ? formatModel({ ...model, variant: undefined }) : "");
