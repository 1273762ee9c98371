import { principalOf, type ToolCall } from "opencode-plugin-core/plugin";
import { addUsage, dollars, NO_USAGE, readAccount, reserve, rootOf, settle } from "../ledger.ts";
import { questionMessage } from "../prompts.ts";
import { obstacle } from "../settings.ts";
import type { Settings } from "../settings-schema.ts";
import { fitTranscript } from "../transcript/fit.ts";
import { type Advice, askInTurn, type Services } from "./failover.ts";

export interface Question {
  question: string;
  files?: string[];
}

type Consult = (question: Question, call: ToolCall, settings: Settings) => Promise<string>;

const MAX_QUESTION_CHARS = 100_000;
const MAX_REASONING_CHARS = 4000;

/** Runs each question within its root session's budget. */
export function createConsultations(services: Services): Consult {
  const { sessions } = services.host;
  /** The callers whose thread is answering a question. */
  const busy = new Set<string>();
  const queues = new Map<string, Promise<unknown>>();

  return async (question, made, settings) => {
    const blocked = obstacle(settings);
    if (blocked) throw new Error(`${blocked} Tell the user, and go on without advice.`);
    if (question.question.length > MAX_QUESTION_CHARS) {
      throw new Error(`The question is over ${MAX_QUESTION_CHARS} characters. Name files instead of quoting them.`);
    }
    // A script's call comes from a session that has none of the conversation.
    const session = await sessions.get(made.sessionId);
    const call = { ...made, sessionId: session ? principalOf(session) : made.sessionId };
    const root = await rootOf(sessions, call.sessionId);
    const start = (): Promise<string> => consult(root, question, call, settings);
    if (settings.maxCostPerSession === undefined) return start();

    // A call's cost is known only afterwards, so under a cost limit calls take turns.
    const mine = (queues.get(root) ?? Promise.resolve()).then(start, start);
    queues.set(root, mine);
    return mine.finally(() => queues.get(root) === mine && queues.delete(root));
  };

  async function consult(root: string, asked: Question, call: ToolCall, settings: Settings): Promise<string> {
    const { maxCallsPerSession, maxCostPerSession = Infinity, transcriptCharBudget } = settings;
    const account = readAccount(root);
    if (account.usage.cost >= maxCostPerSession) throw usedUp(dollars(maxCostPerSession), "maxCostPerSession");
    const ticket = reserve(root, maxCallsPerSession);
    if (!ticket) throw usedUp(`${maxCallsPerSession} calls`, "maxCallsPerSession");

    // A question asked while the thread answers another gets a session of its own, for this once.
    const ownsThread = !busy.has(call.sessionId);
    const thread = ownsThread ? account.threads.get(call.sessionId) : undefined;
    busy.add(call.sessionId);
    let usage = NO_USAGE;
    let advice: Advice | undefined;
    try {
      advice = await askInTurn(services, {
        call,
        settings,
        thread,
        message: (entries) =>
          questionMessage(fitTranscript(entries, transcriptCharBudget), asked.question, asked.files ?? []),
        spent(more) {
          usage = addUsage(usage, more);
        },
      });
    } finally {
      if (ownsThread) busy.delete(call.sessionId);
      settle(root, ticket, { answered: Boolean(advice), usage, thread: ownsThread ? advice?.thread : undefined });
    }
    const kept = ownsThread ? advice.thread : undefined;
    const obsolete = ownsThread ? thread : advice.thread;
    if (obsolete && obsolete.sessionId !== kept?.sessionId) void sessions.remove(obsolete.sessionId).catch(() => {});

    const left = Math.max(0, maxCallsPerSession - readAccount(root).calls.length);
    return present(advice, `${dollars(usage.cost)}, ${left} of ${maxCallsPerSession} calls left`, settings);
  }
}

function usedUp(budget: string, key: keyof Settings): Error {
  return new Error(`This session's advisor budget of ${budget} is used up (${key}). Go on without advice.`);
}

function present({ answer, model, failures }: Advice, account: string, { showAdvisorThinking }: Settings): string {
  const reasoning = showAdvisorThinking ? answer.reasoning.trim() : "";
  const shown = reasoning.length > MAX_REASONING_CHARS ? `…${reasoning.slice(-MAX_REASONING_CHARS)}` : reasoning;
  return [
    answer.text.trim(),
    answer.cutOff && "[The advice was cut off at the model's output limit.]",
    shown && `The advisor's reasoning:\n${shown}`,
    [`[Advice from ${model}, ${account}]`, ...failures.map((failure) => `[Failed first: ${failure}]`)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
