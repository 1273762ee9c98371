import type { SessionInfo, Sessions } from "opencode-plugin-core/plugin";
import { type Described, type Driver, type DriverOptions, STAND_INS } from "../driver.ts";
import { createApi } from "./api.ts";
import { createListener } from "./listener.ts";
import { type Agent, denyAll, subagentRunner } from "./subagent.ts";
import type { LiveProvider, NativeV1, Tap } from "./tap.ts";

interface Answer {
  info: { parentID: string; providerID: string; modelID: string; variant?: string };
}

interface Prompt {
  info: { tools?: Record<string, boolean> };
}

export async function openV1Driver(native: NativeV1, tap: Tap, options: DriverOptions): Promise<Driver> {
  const { host, call, sdkFile } = options;
  const api = createApi(native);
  const { get } = api;
  const messages = `/session/${call.sessionId}/message`;
  const [lineage, { info }] = await Promise.all([
    lineageOf(host.sessions, call.sessionId),
    get<Answer>(`${messages}/${call.messageId}`),
  ]);
  const { tools = {} } = (await get<Prompt>(`${messages}/${info.parentID}`)).info;
  const offForThisTurn = Object.keys(tools).filter((name) => !tools[name]);
  const [session] = lineage;
  const model = { provider: info.providerID, id: info.modelID, variant: info.variant };
  hideStandIns(tap.providers.get(model.provider), model.id, sdkFile);
  const listener = createListener(options);
  tap.listeners.add(listener);

  return {
    subagentTool: { name: "task", agentKey: "subagent_type" },
    lineBreak: /\r\n|\r|\n/,
    callerModel: model,
    // The TUI shows the permission prompts of the root's children, but not those of its grandchildren.
    child: { parentId: (lineage.at(-1) ?? session).id, rules: [...session.rules, ...offForThisTurn.map(denyAll)] },
    // An abort would raise `session.error`, which other plugins report to the user.
    lanes: { calls: 128, characters: 1_000_000, endsBy: "finish" },
    runAgent: subagentRunner(api, options, { session, depth: lineage.length - 1, model }),
    dismiss: ({ requestId: id }) =>
      api.post(id.startsWith("que") ? `/question/${id}/reject` : `/permission/${id}/reply`, { reply: "reject" }),
    agents: async () => (await get<Agent[]>("/agent")).filter(({ mode }) => mode !== "primary"),
    skills: () => get<Described[]>("/skill"),
    async dataSchemas(names) {
      const registered = await get<string[]>("/experimental/tool/ids");
      return new Map(names.filter((name) => !registered.includes(name)).map((name) => [name, {}]));
    },
    close: async () => void tap.listeners.delete(listener),
  };
}

/** A session, then its parent, and so on up to the root. */
async function lineageOf(sessions: Sessions, id: string): Promise<[SessionInfo, ...SessionInfo[]]> {
  const session = await sessions.get(id);
  if (!session) throw new Error(`opencode has no session ${id}.`);
  return [session, ...(session.parentId ? await lineageOf(sessions, session.parentId) : [])];
}

/** Adds the stand-ins to the caller's own provider. They are not enumerable, so no list or picker shows them. */
function hideStandIns(provider: LiveProvider | undefined, callerModel: string, sdkFile: URL): void {
  const model = provider?.models?.[callerModel];
  if (!provider || !model)
    throw new Error("This opencode does not share its provider record, which a script's calls need.");
  for (const id of Object.values(STAND_INS)) {
    const value = { ...model, id, api: { id, url: "", npm: sdkFile.href }, options: {}, variants: {} };
    Object.defineProperty(provider.models, id, { value, configurable: true, enumerable: false });
  }
}
