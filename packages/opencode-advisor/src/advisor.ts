import type { Config } from "opencode-plugin-core/config";
import type { Host, ToolCall } from "opencode-plugin-core/plugin";
import { createConsultations, type Question } from "./consult/consultations.ts";
import { Cooldowns } from "./consult/cooldowns.ts";
import { chooseModel, enable, listModels } from "./control/changes.ts";
import type { ModelList } from "./control/channel.ts";
import { describeStatus } from "./control/status.ts";
import type { Settings } from "./settings-schema.ts";

/** Everything that loads on first use. */
export interface Advisor {
  ask(question: Question, call: ToolCall): Promise<string>;
  models(): Promise<ModelList>;
  choose(model: string): Promise<string>;
  enable(on: boolean): Promise<string>;
  status(sessionId: string | undefined): Promise<string>;
}

/** `advising` holds the ids of the advisor's own sessions while they answer. */
export function createAdvisor(host: Host, config: Config<Settings>, agent: string, advising: Set<string>): Advisor {
  const cooldowns = new Cooldowns();
  const consult = createConsultations({ host, agent, advising, cooldowns });
  return {
    ask: (question, call) => consult(question, call, config.read().values),
    models: () => listModels(host, config),
    choose: (model) => chooseModel(host, config, cooldowns, model),
    enable: (on) => enable(config, on),
    status: (sessionId) => describeStatus(host, config.read(), cooldowns, sessionId),
  };
}
