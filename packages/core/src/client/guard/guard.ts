import type { Plugin as PluginV2 } from "@opencode/plugin";
import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import { type GuardedRules, readGuardV1, readGuardV2 } from "../../permission/read-guard.ts";
import { fromV2, READ_ONLY_TOOLS, type Rule } from "../../permission/rules.ts";
import { type Fields, fields, list } from "../loose-json.ts";
import { isReadOnly } from "../read-only.ts";
import { asParentEvent, createDecoder } from "../server/decode-event.ts";
import { GUARD_AGENT, GUARD_VARIABLE, type GuardSettings, REPORT_PREFIX } from "./settings.ts";

/**
 * The plugin that the client loads into each opencode it starts, for what cannot be done from outside. It holds grep
 * and links to the rules of `read` in read-only sessions, keeps the server's password from commands, and reports the
 * retries that `opencode run` hides.
 */
export const guard = { id: "opencode-companion-guard", server: guardV1, setup: guardV2 };

const readSettings = (): GuardSettings => JSON.parse(process.env[GUARD_VARIABLE] ?? '{"shellEnv":{}}');

async function guardV1(input: PluginInput): Promise<Hooks> {
  const settings = readSettings();
  const report = settings.report ? reporter(1) : undefined;
  const rulesOf = readOnlyRulesOf(settings, async (id) => {
    const { data } = await input.client.session.get({ path: { id }, throwOnError: true });
    return list(fields(data).permission) as Rule[];
  });
  return {
    async config(config) {
      config.agent = { ...config.agent, [GUARD_AGENT]: { mode: "subagent", hidden: true } };
    },
    async event({ event }) {
      report?.(event);
    },
    async "shell.env"({ sessionID }, { env }) {
      // v2 sets this variable by itself. A cancel finds the session's processes by it.
      Object.assign(env, shellEnv(settings), { OPENCODE_SESSION_ID: sessionID });
    },
    ...readGuardV1(input, rulesOf),
  };
}

async function guardV2(ctx: PluginV2.Context): Promise<void> {
  // v1 calls `setup` too, with a context that has no tools.
  if (!ctx.tool) return;
  const settings = readSettings();
  const rulesOf = readOnlyRulesOf(settings, async (sessionID) =>
    ((await ctx.session.get({ sessionID })).permissions ?? []).map(fromV2),
  );
  await ctx.shell.hook("create.before", ({ env }) => void Object.assign(env, shellEnv(settings)));
  await readGuardV2(ctx, rulesOf);
  if (settings.rules) await keepToReadingTools(ctx);
  await ctx.agent.transform((agents) =>
    agents.update(GUARD_AGENT, (agent) => Object.assign(agent, { mode: "subagent", hidden: true })),
  );
  if (!settings.report) return;
  const report = reporter(2);
  void (async () => {
    for await (const event of ctx.event.subscribe()) report(fields(event));
  })().catch(() => {});
}

/** In `run` the rules are an agent's, and v2 lets its own plugins and the user's append to those. */
async function keepToReadingTools(ctx: PluginV2.Context): Promise<void> {
  await ctx.session.hook("context", ({ tools }) => {
    for (const name of Object.keys(tools)) if (!READ_ONLY_TOOLS.includes(name)) delete tools[name];
  });
  await ctx.tool.hook("execute.before", ({ tool }) => {
    if (!READ_ONLY_TOOLS.includes(tool)) throw new Error(`This session is read-only, so it cannot use ${tool}.`);
  });
}

/** Guards the sessions that cannot write. */
function readOnlyRulesOf(settings: GuardSettings, sessionRules: (sessionId: string) => Promise<Rule[]>): GuardedRules {
  return async (sessionId) => {
    const rules = settings.rules ?? (await sessionRules(sessionId));
    return isReadOnly(rules) ? rules : undefined;
  };
}

function shellEnv(settings: GuardSettings): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(settings.shellEnv).map(([name, value]) => [name, value ?? undefined]));
}

function reporter(major: 1 | 2): (raw: Fields) => void {
  const decode = createDecoder(major);
  const children = new Set<string>();
  const send = (event: object): void => void process.stderr.write(`${REPORT_PREFIX}${JSON.stringify(event)}\n`);
  let lastSignOfLife = 0;
  return (raw) => {
    const { sessionId, parentId, state, event: own } = decode(raw);
    if (parentId) children.add(sessionId);
    if (state === "busy" && !children.has(sessionId)) send({ type: "session", sessionId });
    const event = own && children.has(sessionId) ? asParentEvent(own) : own;
    if (!event) return;
    if ("model" in event) send({ type: "model", model: event.model });
    else if (["retry", "usage", "step-finish"].includes(event.type)) send(event);
    else if (event.type === "activity" && Date.now() - lastSignOfLife > 100) {
      lastSignOfLife = Date.now();
      send(event);
    }
  };
}
