import type { ModelRef } from "opencode-plugin-core/plugin";
import { type Driver, type DriverOptions, type JsonSchema, STAND_INS } from "../driver.ts";
import type { Context } from "./executions.ts";
import { listen } from "./listener.ts";

const NO_ANSWER = "Subagent completed without a text response.";
const BEHIND_EXECUTE =
  "It is denied to this agent, or this opencode keeps MCP tools behind `execute`, out of a script's reach. 2.2.5 does not.";

export async function openV2Driver(context: Context, options: DriverOptions): Promise<Driver> {
  const { host, call, sdkFile } = options;
  const [caller, tools] = await Promise.all([host.sessions.get(call.sessionId), context.tool.list()]);
  if (!caller) throw new Error(`opencode has no session ${call.sessionId}.`);
  const callerModel = caller.model ?? (await unchosenModel(context, call.agent));
  const dataTools = new Map(
    tools
      .filter((tool) => tool.options?.namespace || tool.options?.codemode !== false)
      .map(({ id, output }) => [id, output]),
  );

  const standIns = await addStandIns(context, callerModel.provider, sdkFile);
  const stopListening = await listen(context, dataTools, options);

  return {
    subagentTool: { name: "subagent", agentKey: "agent" },
    lineBreak: /\r?\n/,
    callerModel,
    child: {
      parentId: call.sessionId,
      // Without `execute`, v2 offers the tools behind it directly, those of MCP servers too, each with its schema.
      rules: [...caller.rules, { permission: "execute", pattern: "*", action: "deny" }],
    },
    // A finished answer would be followed by another step, with two more snapshots of the project.
    lanes: { calls: 48, characters: 500_000, endsBy: "interrupt" },
    async runAgent({ args, sessionId, signal, onSession }) {
      const subagent = tools.find(({ id }) => id === "subagent");
      if (!subagent) throw new Error("This opencode has no subagent tool.");
      // Called like this, the tool makes its own depth and permission checks but runs no hook.
      const progress = async ({ sessionID }: { sessionID: string }): Promise<void> => onSession(sessionID);
      const toolContext = { ...call.native.context, signal, progress };
      const { output } = await subagent
        .execute({ ...args, sessionID: sessionId }, toolContext as never)
        .catch((error) => {
          throw /Declined/.test(error?._tag) ? new Error("The user declined this call.") : error;
        });
      const result = output as { sessionID: string; status: string; output: string };
      if (result.status !== "completed") throw new Error("The subagent was moved to the background.");
      return { sessionId: result.sessionID, text: result.output === NO_ANSWER ? "" : result.output };
    },
    dismiss: ({ sessionId: sessionID, requestId: requestID }) =>
      context.permission.reply({ sessionID, requestID, decision: "reject" }),
    agents: async () =>
      (await context.agent.list()).data
        .filter(({ mode }) => mode !== "primary")
        .map(({ id, description, hidden }) => ({ name: id, description, hidden })),
    skills: async () => (await context.skill.list()).data.map(({ id, description }) => ({ name: id, description })),
    dataSchemas: async (names) =>
      new Map(
        names.filter((name) => dataTools.has(name)).map((name) => [name, (dataTools.get(name) ?? {}) as JsonSchema]),
      ),
    whyMissing: (name, offered) =>
      dataTools.has(name) && !offered.some((tool) => dataTools.has(tool)) ? BEHIND_EXECUTE : undefined,
    close: async () => void (await Promise.all([stopListening(), standIns.dispose()])),
  };
}

/** What v2 runs a session on while nobody has chosen a model for it. */
async function unchosenModel(context: Context, agentID: string): Promise<ModelRef> {
  const model = (await context.agent.get({ agentID })).data.model ?? (await context.model.default()).data;
  if (!model) throw new Error("opencode has no model, so there is no provider to hold the stand-in.");
  return { provider: model.providerID, id: model.id };
}

/** The stand-ins exist only while a script runs. Even then no picker shows them, and neither can become the default. */
function addStandIns(context: Context, providerID: string, sdkFile: URL): Promise<{ dispose(): Promise<void> }> {
  return context.model.transform((models) => {
    for (const id of Object.values(STAND_INS)) {
      models.update(providerID, id, (model) => {
        Object.assign(model, {
          name: "Script",
          // Any name but a file URL would make the host install a package of that name.
          package: `aisdk:${sdkFile.href}`,
          capabilities: { tools: true, input: ["text"], output: ["none"] },
          status: "deprecated",
          enabled: true,
          limit: { context: 1e9, output: 1e6 },
        });
      });
    }
  });
}
