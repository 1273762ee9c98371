import type { Agent, Session, TextPart, UserMessage } from "@opencode-ai/sdk/v2";
import type { ModelRef, Native } from "opencode-plugin-core/plugin";
import { type Borrower, type Conversation, OMITTED, type Prefixes, type Step, THREAD_MARK } from "./prefixes.ts";
import { Recent } from "./recent.ts";
import { type Client, readHistory, type Stored, sizeOf } from "./v1-history.ts";

/** A session's last request, as it was when it reached this plugin. Later plugins act on the child's copy again. */
interface Sent extends Step {
  messages: Stored[];
  system?: string[];
}

interface Loan {
  borrower: Borrower;
  parentId: string;
  messages: Stored[];
  system?: string[];
  /** The tools that the parent's last prompt switched off. */
  tools: UserMessage["tools"];
}

const NO_TOOLS = new Proxy({}, { get: () => false });
const copy = ({ info, parts }: Stored): Stored => ({ info, parts: [...parts] });

export function v1Prefixes({ input: { client }, addHooks }: Extract<Native, { version: 1 }>): Prefixes {
  const lastSent = new Recent<Sent>();
  const loans = new Map<string, Loan>();

  addHooks({
    async "experimental.chat.messages.transform"(_, output) {
      const messages = output.messages as Stored[];
      const id = messages[0]?.info.sessionID ?? "";
      const loan = loans.get(id);
      if (loan) borrow(messages, loan);
      else lastSent.set(id, { messages: messages.map(copy), started: Date.now(), calls: [], current: true });
    },
    async "experimental.chat.system.transform"({ sessionID = "" }, { system }) {
      const lent = loans.get(sessionID)?.system;
      const sent = lastSent.get(sessionID);
      if (lent) system.splice(0, system.length, ...lent);
      // Title requests come here too, under the same session. Only the agent's own prompt describes the environment.
      else if (sent && system[0]?.includes("<env>")) sent.system = [...system];
    },
    async "chat.params"({ sessionID, agent, message }, { options }) {
      // What a compaction passed through the messages hook was never a request's prefix.
      if (agent === "compaction") lastSent.delete(sessionID);
      const loan = loans.get(sessionID);
      if (!loan) return;
      message.tools = loan.tools;
      // The cache key is the session's id, under a name that depends on the provider.
      for (const [name, value] of Object.entries(options)) if (value === sessionID) options[name] = loan.parentId;
    },
    async "chat.headers"({ sessionID, model }, { headers }) {
      const parentId = loans.get(sessionID)?.parentId;
      const routing = model.providerID.startsWith("opencode")
        ? ["x-opencode-session"]
        : ["x-session-affinity", "X-Session-Id"];
      if (parentId) for (const name of routing) headers[name] = parentId;
    },
    async "tool.execute.before"({ sessionID, tool }, { args }) {
      const call = { name: tool, input: args };
      lastSent.get(sessionID)?.calls.push(call);
      await loans.get(sessionID)?.borrower.beforeTool(call);
    },
    async "experimental.session.compacting"({ sessionID }) {
      const loan = loans.get(sessionID);
      if (!loan) return;
      loan.borrower.onOverflow();
      throw new Error("A side question is not compacted.");
    },
    async event({ event }) {
      if (event.type === "session.deleted") lastSent.delete(event.properties.info.id);
      if (event.type === "session.idle") lastSent.endStep(event.properties.sessionID, Date.now());
      if (event.type !== "message.updated") return;
      const { info } = event.properties;
      if (info.role === "assistant" && info.time.completed) lastSent.endStep(info.sessionID, info.time.completed);
    },
  });

  async function capture(id: string): Promise<Conversation> {
    const sent = lastSent.get(id);
    const messages = sent?.current
      ? sent.messages
      : await readHistory(client, await readSession(client, id), sent?.messages ?? []);
    const prompt = newestPrompt(messages);
    const sentPrompt = sent && newestPrompt(sent.messages);
    const speaker = prompt ? speakerOf(prompt) : await defaultSpeaker(client, await readSession(client, id));
    const sameSpeaker = sentPrompt && JSON.stringify(speakerOf(sentPrompt)) === JSON.stringify(speaker);
    return {
      ...speaker,
      sizes: messages.map(sizeOf),
      wasSent: Boolean(sameSpeaker) && messages[0] === sent?.messages[0],
      running: sent?.current ? sent.calls : [],
      lend(childId, borrower) {
        const system = sameSpeaker && borrower.sameModel ? sent.system : undefined;
        loans.set(childId, { borrower, parentId: id, messages, system, tools: prompt?.tools });
        return () => void loans.delete(childId);
      },
    };
  }

  return {
    capture,
    isWorking: (id) => Boolean(lastSent.get(id)?.current),
    async threads(id) {
      const children = (await client.session.children({ path: { id }, throwOnError: true })).data as Session[];
      return children
        .filter(({ permission }) => permission?.some((rule) => rule.permission === THREAD_MARK))
        .map(({ id, title, time }) => ({ id, title, updated: time.updated }))
        .sort((a, b) => b.updated - a.updated);
    },
    installedTools: async () => (await client.tool.ids({ throwOnError: true })).data,
  };
}

async function readSession(client: Client, id: string): Promise<Session> {
  return (await client.session.get({ path: { id }, throwOnError: true })).data as Session;
}

/** Rewrites a child's messages in place, which is the only change that v1 notices. */
function borrow(messages: Stored[], loan: Loan): void {
  const { skip, nextStep } = loan.borrower;
  const { prompt, offerTools } = nextStep();
  if (!offerTools) loan.tools = NO_TOOLS;
  const [asked, ...steps] = messages.slice(messages.findLastIndex(({ info }) => info.role === "user")) as [Stored];
  const saying = (text: string): Stored => ({ info: asked.info, parts: [{ ...(asked.parts[0] as TextPart), text }] });
  const lent = [...(skip ? [saying(OMITTED)] : []), ...loan.messages.slice(skip).map(copy), saying(prompt), ...steps];
  messages.length = 0;
  for (const message of lent) messages.push(message);
}

/** After a compaction the messages are not in order of time. */
function newestPrompt(messages: Stored[]): UserMessage | undefined {
  const prompts = messages.flatMap(({ info }) => (info.role === "user" ? info : []));
  return prompts.sort((a, b) => a.time.created - b.time.created).at(-1);
}

type Speaker = { agent: string; model: ModelRef | undefined };

function speakerOf({ agent, model }: UserMessage): Speaker {
  return { agent, model: { provider: model.providerID, id: model.modelID, variant: model.variant } };
}

async function defaultSpeaker(client: Client, session: Session): Promise<Speaker> {
  const [agents, config] = await Promise.all([client.app.agents({ throwOnError: true }), client.config.get()]);
  // The default agent is listed first.
  const all = agents.data as unknown as [Agent, ...Agent[]];
  const agent = all.find(({ name }) => name === session.agent) ?? all[0];
  const [, configProvider, configId] = /^(.+?)\/(.+)$/.exec(config.data?.model ?? "") ?? [];
  const provider = session.model?.providerID ?? agent.model?.providerID ?? configProvider;
  const id = session.model?.id ?? agent.model?.modelID ?? configId;
  return { agent: agent.name, model: provider && id ? { provider, id } : undefined };
}
