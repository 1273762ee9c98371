import { once } from "node:events";
import type { ModelRef, Rule, SessionInfo } from "opencode-plugin-core/plugin";
import type { AgentTask, Described, Driver, DriverOptions } from "../driver.ts";
import type { Api } from "./api.ts";

export interface Agent extends Described {
  mode: string;
  permission: Rule[];
  model?: { providerID: string; modelID: string };
}

interface Config {
  subagent_depth?: number;
  experimental?: { primary_tools?: string[] };
}

interface Caller {
  session: SessionInfo;
  depth: number;
  model: ModelRef;
}

/** Does what v1's `task` tool does, which a plugin cannot call: the same checks, rules and choice of model. */
export function subagentRunner({ get }: Api, { host, call }: DriverOptions, caller: Caller): Driver["runAgent"] {
  async function createChild(agent: Agent, model: ModelRef, { args, signal }: AgentTask): Promise<string> {
    const config = await get<Config>("/config");
    const maxDepth = config.subagent_depth ?? 1;
    if (caller.depth >= maxDepth) throw new Error(`Subagent depth limit reached (${maxDepth}).`);
    signal.throwIfAborted();
    const metadata = { description: args.description, subagent_type: agent.name };
    await Promise.race([call.ask("task", [agent.name], metadata), once(signal, "abort")]);
    signal.throwIfAborted();
    const title = `${args.description} (@${agent.name} subagent)`;
    const rules = childRules(caller.session, agent, config);
    return (await host.sessions.create({ parentId: call.sessionId, title, agent: agent.name, model, rules })).id;
  }

  return async (task) => {
    const { subagent_type: name, prompt } = task.args;
    const agent = (await get<Agent[]>("/agent")).find((candidate) => candidate.name === name);
    if (!agent) throw new Error(`There is no agent "${name}".`);
    const model = agent.model ? { provider: agent.model.providerID, id: agent.model.modelID } : caller.model;
    const id = task.sessionId ?? (await createChild(agent, model, task));
    task.onSession(id);
    const { text } = await host.sessions.run({ id, agent: agent.name, model }, String(prompt), { signal: task.signal });
    return { sessionId: id, text };
  };
}

export const denyAll = (permission: string): Rule => ({ permission, pattern: "*", action: "deny" });

function childRules(parent: SessionInfo, agent: Agent, config: Config): Rule[] {
  const inherited = parent.rules.filter((rule) => rule.permission === "external_directory" || rule.action === "deny");
  const ungranted = ["todowrite", "task"].filter((tool) => !agent.permission.some((rule) => rule.permission === tool));
  return [...inherited, ...[...ungranted, ...(config.experimental?.primary_tools ?? [])].map(denyAll)];
}
