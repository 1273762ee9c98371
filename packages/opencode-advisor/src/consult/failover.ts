import { type Answer, findModel, formatModel, type Host, type ToolCall, type Usage } from "opencode-plugin-core/plugin";
import { addUsage, NO_USAGE } from "../ledger.ts";
import { modelsOf, type Settings } from "../settings-schema.ts";
import { type Entry, entriesAfter, positionOf } from "../transcript/entries.ts";
import { advisorRules } from "./advisor-rules.ts";
import { boundedRun } from "./bounded-run.ts";
import type { Cooldowns } from "./cooldowns.ts";
import { Conversation, setupOf, type Thread } from "./thread.ts";

export interface Services {
  host: Host;
  agent: string;
  advising: Set<string>;
  cooldowns: Cooldowns;
}

export interface Inquiry {
  call: ToolCall;
  settings: Settings;
  /** The thread to continue, if the same model answers. */
  thread?: Thread;
  message(entries: Entry[]): string;
  /** Told what each attempt cost, the failed ones too. */
  spent(usage: Usage): void;
}

export interface Advice {
  answer: Answer;
  model: string;
  thread: Thread;
  failures: string[];
}

/** Asks each model in turn until one answers. The session of a failed attempt is removed. */
export async function askInTurn(services: Services, inquiry: Inquiry): Promise<Advice> {
  const { host, agent, advising, cooldowns } = services;
  const { sessions } = host;
  const { call, settings, thread } = inquiry;
  const [available, callerRules] = await Promise.all([host.models(), sessions.rules(call.sessionId, call.agent)]);
  const rules = advisorRules(callerRules);
  const conversation = new Conversation(sessions, call.sessionId);
  const usageSoFar = async (id: string): Promise<Usage> => (await sessions.get(id))?.usage ?? NO_USAGE;
  const failures: string[] = [];

  for (const spec of cooldowns.order(modelsOf(settings))) {
    try {
      const advice = await attempt(spec);
      cooldowns.clear(spec);
      return { ...advice, failures };
    } catch (error) {
      call.signal.throwIfAborted();
      const reason = (error as Error).message.slice(0, 300);
      cooldowns.failed(spec, reason, settings.cooldownSeconds);
      failures.push(`${spec}: ${reason}`);
    }
  }
  throw new Error(`No advisor model answered, so there is no advice and the call is refunded.\n${failures.join("\n")}`);

  async function attempt(spec: string): Promise<Omit<Advice, "failures">> {
    const { info, ...model } = findModel(spec, available);
    const setup = setupOf(model, rules);
    const news = thread?.setup === setup ? await conversation.newTo(thread, info) : undefined;
    const messages = news ? [] : await conversation.all();
    const last = news?.last ?? messages.at(-1);
    if (!last) throw new Error("the calling session has no messages");
    const text = inquiry.message(news?.entries ?? entriesAfter(messages) ?? []);

    const child =
      news && thread
        ? { id: thread.sessionId, agent, model }
        : await sessions.create({ parentId: call.sessionId, title: `Advisor (${spec})`, agent, model, rules });
    const before = news ? await usageSoFar(child.id) : NO_USAGE;
    let answer: Answer | undefined;
    advising.add(child.id);
    try {
      answer = await boundedRun(sessions, child, text, settings, call.signal);
    } finally {
      advising.delete(child.id);
      inquiry.spent(addUsage(await usageSoFar(child.id), before, -1));
      if (!answer) void sessions.remove(child.id).catch(() => {});
    }
    return {
      answer,
      model: formatModel(model),
      thread: { caller: call.sessionId, sessionId: child.id, setup, seen: positionOf(last) },
    };
  }
}
