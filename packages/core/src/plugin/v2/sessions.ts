import type { Plugin } from "@opencode/plugin";
import { readGuardV2 } from "../../permission/read-guard.ts";
import { fromV2, toV2 } from "../../permission/rules.ts";
import { interruptible } from "../interruptible.ts";
import { answerOf, type RunOptions, type Sessions, usageOf } from "../sessions.ts";
import { toMessages } from "./messages.ts";

export function v2Sessions(context: Plugin.Context, disposed: AbortSignal): Sessions {
  const { session } = context;
  const runs = new Map<string, RunOptions & { agent: string }>();
  const deletionListeners: ((id: string) => void)[] = [];
  let following: Promise<unknown> | undefined;

  /** Starts on first need, so that an unused plugin sees no traffic. */
  function follow(): Promise<unknown> {
    following ??= Promise.all([
      void readEvents().catch(() => {}),
      session.hook("retry", (event) => {
        if (runs.get(event.sessionID)?.retry === false) event.decision = { retry: false };
      }),
      context.tool.hook("execute.before", ({ sessionID, tool, messageID }) => {
        runs.get(sessionID)?.beforeTool?.(tool, messageID);
      }),
      readGuardV2(context, (id) => {
        const run = runs.get(id);
        return run?.guardReads ? sessions.rules(id, run.agent) : undefined;
      }),
    ]);
    return following;
  }

  async function readEvents(): Promise<void> {
    for await (const event of context.event.subscribe({ signal: disposed })) {
      if (event.type === "session.deleted") for (const listener of deletionListeners) listener(event.data.sessionID);
      const run = runs.get((event.data as { sessionID?: string } | undefined)?.sessionID ?? "");
      if (event.type === "session.text.delta") run?.onText?.(event.data.delta);
      run?.onActivity?.();
    }
  }

  const sessions: Sessions = {
    async get(id) {
      const info = await session.get({ sessionID: id }).catch((error) => {
        if (!/NotFound/.test(error?._tag)) throw error;
      });
      if (!info) return undefined;
      const { model } = info;
      const variant = model?.variant === "default" ? undefined : model?.variant;
      return {
        id,
        parentId: info.parentID,
        title: info.title ?? "",
        agent: info.agent,
        model: model && { provider: model.providerID, id: model.id, variant },
        rules: (info.permissions ?? []).map(fromV2),
        usage: usageOf(info),
      };
    },

    async rules(id, agent) {
      const [found, info] = await Promise.all([context.agent.get({ agentID: agent }), session.get({ sessionID: id })]);
      return [...found.data.permissions, ...(info.permissions ?? [])].map(fromV2);
    },

    transcript: async (id) => (await session.context({ sessionID: id })).flatMap(toMessages),

    async create({ parentId, title, agent, model, rules }) {
      const { id } = await session.create({
        parentID: parentId,
        title,
        agent,
        model: { providerID: model.provider, id: model.id, ...(model.variant && { variant: model.variant }) },
        permissions: rules.map(toV2),
      });
      return { id, agent, model };
    },

    async run({ id: sessionID, agent }, text, options = {}) {
      await follow();
      runs.set(sessionID, { ...options, agent });
      await interruptible(
        () => session.prompt({ sessionID, text }).then(() => session.wait({ sessionID })),
        () => session.interrupt({ sessionID }),
        options.signal,
      ).finally(() => runs.delete(sessionID));

      const all = await session.context({ sessionID });
      const turn = all.slice(all.findLastIndex(({ type }) => type === "user") + 1);
      const idle = turn.findLast((message) => message.type === "idle");
      const last = turn.findLast((message) => message.type === "assistant");
      if (idle?.outcome !== "succeeded") {
        throw new Error(idle?.error?.message ?? last?.error?.message ?? "The session was interrupted.");
      }
      return answerOf(last && toMessages(last)[0], last?.finish);
    },

    remove: (id) => session.remove({ sessionID: id }),

    onDeleted(listener) {
      deletionListeners.push(listener);
      void follow();
    },
  };
  return sessions;
}
