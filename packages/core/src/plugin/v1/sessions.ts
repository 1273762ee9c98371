import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import type { Agent, AssistantMessage, Event, Session } from "@opencode-ai/sdk/v2";
import { readGuardV1 } from "../../permission/read-guard.ts";
import { interruptible } from "../interruptible.ts";
import { answerOf, type RunOptions, type Sessions, usageOf } from "../sessions.ts";
import { dataOf, describeError } from "./api.ts";
import { toMessage, type V1Message } from "./messages.ts";

interface Run extends RunOptions {
  agent: string;
  fail(error: Error): void;
  /** Deltas do not say whether they are text or reasoning; the part's first update does. */
  textParts: Set<string>;
  messageId?: string;
}

export function v1Sessions(input: PluginInput, addHooks: (hooks: Hooks) => void): Sessions {
  const { client } = input;
  const runs = new Map<string, Run>();
  let agents: Promise<Agent[]> | undefined;

  addHooks({
    event: async ({ event }) => follow(event as Event, runs),
    async "tool.execute.before"({ sessionID, tool }) {
      const run = runs.get(sessionID);
      run?.beforeTool?.(tool, run.messageId);
    },
  });
  addHooks(
    readGuardV1(input, (id) => {
      const run = runs.get(id);
      return run?.guardReads ? sessions.rules(id, run.agent) : undefined;
    }),
  );

  const sessions: Sessions = {
    async get(id) {
      const reply = client.session.get({ path: { id } });
      if ((await reply).response.status === 404) return undefined;
      const session = await dataOf<Session>(reply);
      const { model } = session;
      const variant = model?.variant === "default" ? undefined : model?.variant;
      return {
        id,
        parentId: session.parentID,
        title: session.title,
        agent: session.agent,
        model: model && { provider: model.providerID, id: model.id, variant },
        rules: session.permission ?? [],
        usage: usageOf(session),
      };
    },

    async rules(id, agent) {
      // v1 reads its config once for each instance of a plugin.
      agents ??= dataOf<Agent[]>(client.app.agents());
      const [all, session] = await Promise.all([agents, sessions.get(id)]);
      const found = all.find(({ name }) => name === agent);
      if (!found || !session) throw new Error(`opencode has no ${found ? `session ${id}` : `agent ${agent}`}.`);
      return [...found.permission, ...session.rules];
    },

    async transcript(id, last) {
      const page = await dataOf<V1Message[]>(client.session.messages({ path: { id }, query: { limit: last } }));
      return page.map(toMessage);
    },

    async create({ parentId, title, agent, model, rules }) {
      const body = { parentID: parentId, title, permission: rules };
      const { id } = await dataOf<Session>(client.session.create({ body }));
      return { id, agent, model };
    },

    async run({ id, agent, model }, text, options = {}) {
      const failed = new AbortController();
      runs.set(id, { ...options, agent, fail: (error) => failed.abort(error), textParts: new Set() });
      const body = {
        agent,
        model: { providerID: model.provider, modelID: model.id },
        variant: model.variant,
        parts: [{ type: "text" as const, text }],
      };
      const reply = await interruptible(
        () => dataOf<V1Message<AssistantMessage>>(client.session.prompt({ path: { id }, body })),
        () => client.session.abort({ path: { id } }),
        AbortSignal.any([failed.signal, options.signal ?? failed.signal]),
      ).finally(() => runs.delete(id));
      if (reply.info.error) throw new Error(describeError(reply.info.error));
      return answerOf(toMessage(reply), reply.info.finish);
    },

    remove: (id) => dataOf(client.session.delete({ path: { id } })),

    onDeleted: (listener) =>
      addHooks({
        async event({ event }) {
          if (event.type === "session.deleted") listener(event.properties.info.id);
        },
      }),
  };
  return sessions;
}

function follow(event: Event, runs: Map<string, Run>): void {
  const run = runs.get((event.properties as { sessionID?: string } | undefined)?.sessionID ?? "");
  if (!run) return;
  if (event.type === "session.status") {
    const { status } = event.properties;
    if (status.type === "retry" && run.retry === false) run.fail(new Error(status.message));
  } else if (event.type === "message.updated") {
    const { info } = event.properties;
    if (info.role === "assistant" && !info.time.completed) run.messageId = info.id;
  } else if (event.type === "message.part.updated") {
    const { part } = event.properties;
    if (part.type === "text") run.textParts.add(part.id);
    run.onActivity?.();
  } else if (event.type === "message.part.delta") {
    if (run.textParts.has(event.properties.partID)) run.onText?.(event.properties.delta);
    run.onActivity?.();
  }
}
