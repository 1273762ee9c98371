import { randomUUID } from "node:crypto";
import type { Plugin } from "@opencode/plugin";
import type { SessionContext } from "@opencode/plugin/promise/session";
import { type Borrower, type Conversation, OMITTED, type Prefixes, type Step, THREAD_MARK } from "./prefixes.ts";
import { Recent } from "./recent.ts";
import {
  forAnyModel,
  fromUser,
  groupByMessage,
  type Message,
  markCached,
  sizeOf,
  textOf,
  withNewer,
} from "./v2-messages.ts";

/** A session's last request, as it was when it reached this plugin. Later plugins act on the child's copy again. */
interface Sent extends SessionContext, Step {}

const ENDINGS = [
  "session.step.ended",
  "session.step.failed",
  "session.execution.failed",
  "session.execution.interrupted",
  "session.deleted",
] as const;

interface Loan {
  borrower: Borrower;
  messages: Message[];
  /** How many of them the parent's last request held, if they are lent whole. */
  cached: number;
  /** How many replies the child held before this question. */
  oldReplies?: number;
  /** Sets what comes before the messages. */
  setHead(request: SessionContext): void;
}

const copy = (request: SessionContext): SessionContext => ({
  ...request,
  system: request.system.map((part) => ({ ...part })),
  tools: Object.fromEntries(Object.entries(request.tools).map(([name, tool]) => [name, { ...tool }])),
  options: { ...request.options },
  messages: [...request.messages],
});

export async function v2Prefixes({ session, tool, event }: Plugin.Context, disposed: AbortSignal): Promise<Prefixes> {
  const lastSent = new Recent<Sent>();
  const loans = new Map<string, Loan>();
  const previews = new Map<string, (request: SessionContext) => void>();

  await Promise.all([
    session.hook("context", (request) => {
      const loan = loans.get(request.sessionID);
      if (loan) borrow(request, loan);
      else lastSent.set(request.sessionID, { ...copy(request), started: Date.now(), calls: [], current: true });
    }),
    session.hook("generate", (request) => {
      const take = previews.get(textOf(request.messages.at(-1)));
      if (!take) return;
      take({ ...request, messages: request.messages.slice(0, -1) });
      throw new Error("This request was only a preview.");
    }),
    session.hook("compaction", ({ sessionID }) => {
      const loan = loans.get(sessionID);
      if (!loan) return;
      loan.borrower.onOverflow();
      throw new Error("A side question is not compacted.");
    }),
    tool.hook("execute.before", async ({ sessionID, tool: name, input }) => {
      lastSent.get(sessionID)?.calls.push({ name, input });
      await loans.get(sessionID)?.borrower.beforeTool({ name, input });
    }),
  ]);

  followEndings().catch(() => {});

  async function followEndings(): Promise<void> {
    for await (const { type, data, created } of event.subscribe({ types: ENDINGS, signal: disposed })) {
      // Early releases of v2 ignore `types`.
      if (!ENDINGS.includes(type)) continue;
      lastSent.endStep(data.sessionID, created);
      if (type === "session.deleted") lastSent.delete(data.sessionID);
    }
  }

  /** Has the host build a request from the session's completed messages, and stops it before it is sent. */
  function preview(sessionID: string): Promise<SessionContext> {
    const prompt = randomUUID();
    return new Promise<SessionContext>((resolve, reject) => {
      previews.set(prompt, resolve);
      session
        .generate({ sessionID, prompt })
        .then(() => reject(new Error("Another plugin hid the conversation.")), reject);
    }).finally(() => previews.delete(prompt));
  }

  async function readNow(sessionId: string): Promise<SessionContext> {
    const [now, { revert }] = await Promise.all([preview(sessionId), session.get({ sessionID: sessionId })]);
    // Undone messages stay in the history until the next prompt.
    const undone = now.messages.findIndex(({ id }) => revert && id === revert.messageID);
    if (undone >= 0) now.messages.length = undone;
    return now;
  }

  async function capture(sessionId: string): Promise<Conversation> {
    const last = lastSent.get(sessionId);
    const now = last?.current ? last : await readNow(sessionId);
    const sameSpeaker = last?.agent === now.agent && JSON.stringify(last.model) === JSON.stringify(now.model);
    const continued = sameSpeaker ? withNewer(last.messages, now.messages) : undefined;
    const sent = continued && last;
    const groups = groupByMessage(continued ?? now.messages);
    const { providerID, id, variant } = now.model;
    return {
      agent: now.agent,
      model: { provider: providerID, id, variant: variant === "default" ? undefined : variant },
      sizes: groups.map(sizeOf),
      wasSent: Boolean(sent),
      running: last?.current ? last.calls : [],
      lend(childId, borrower) {
        const setHead = (request: SessionContext): void => {
          if (!borrower.sameModel) return;
          // A preview lacks what other plugins add to the end of a real request's system prompt.
          if (!sent) return void request.system.splice(0, now.system.length, ...now.system);
          const { system, tools, options } = copy(sent);
          Object.assign(request, { system, tools, options });
        };
        const { skip, sameModel } = borrower;
        const messages = groups.slice(skip).flat();
        const cached = sent && sameModel && !skip ? sent.messages.length : 0;
        loans.set(childId, { borrower, messages: sameModel ? messages : forAnyModel(messages), cached, setHead });
        return () => void loans.delete(childId);
      },
    };
  }

  return {
    capture,
    isWorking: (id) => Boolean(lastSent.get(id)?.current),
    async threads(parentID) {
      const { data } = await session.list({ parentID, limit: 10_000 });
      return data
        .filter(({ permissions }) => permissions?.some(({ action }) => action === THREAD_MARK))
        .map(({ id, title = "", time }) => ({ id, title, updated: time.updated }))
        .sort((a, b) => b.updated - a.updated);
    },
    installedTools: async () => (await tool.list()).map(({ id }) => id),
  };
}

function borrow(request: SessionContext, loan: Loan): void {
  const { borrower, messages, cached, setHead } = loan;
  const { prompt, offerTools } = borrower.nextStep();
  const replies = request.messages.filter(({ role }) => role === "assistant");
  loan.oldReplies ??= replies.length;
  // Reminders that the host puts right after the question are in the parent's messages already.
  const firstStep = replies[loan.oldReplies];
  const steps = firstStep ? request.messages.slice(request.messages.indexOf(firstStep)) : [];
  setHead(request);
  if (!offerTools) request.tools = {};
  request.messages = [
    ...(borrower.skip ? [fromUser(OMITTED)] : []),
    // Without tools there is no cached prefix to reach.
    ...(cached && Object.keys(request.tools).length ? markCached(messages, cached - 1) : messages),
    fromUser(prompt),
    ...steps,
  ];
}
