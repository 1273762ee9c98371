import type { Rule } from "../permission/rules.ts";
import { type Catalog, chooseAgent, resolveChoice } from "./catalog.ts";
import { readOnlyRules } from "./read-only.ts";
import type { TurnRequest } from "./turn-request.ts";

/** A request with every choice settled: plain data that either route can run. */
export interface TurnPlan {
  directory: string;
  prompt: string;
  title: string;
  sessionId?: string;
  model?: string;
  variant?: string;
  agent?: string;
  auto: boolean;
  readOnly?: { rules: Rule[]; agentPrompt?: string };
}

/** The plan for a request that leaves every choice to opencode. */
export function plainPlan({ directory, prompt, title, sessionId, auto = false }: TurnRequest): TurnPlan {
  const firstLine = (title ?? prompt)
    .trim()
    .slice(0, 80)
    .split(/\p{Cc}/u)[0];
  return { directory, prompt, title: firstLine || "Untitled", sessionId, auto };
}

export function planTurn(request: TurnRequest, catalog: Catalog): TurnPlan {
  const agent = chooseAgent(catalog, request.agent);
  // A thread keeps its model, and a new one gets the default, without being told.
  const named = request.model ?? request.variant ?? (request.sessionId ? undefined : agent.model);
  const { model, variant } = named === undefined ? {} : resolveChoice(catalog, request);
  return {
    ...plainPlan(request),
    model: model?.id,
    variant: variant ?? (model?.id === agent.model ? agent.variant : undefined),
    agent: agent.name,
    readOnly: request.readOnly
      ? { rules: readOnlyRules(agent.rules, catalog.guarded), agentPrompt: agent.prompt }
      : undefined,
  };
}

/** A model's own id may hold slashes. */
export function splitModel(model: string): { providerID: string; modelID: string } {
  const slash = model.indexOf("/");
  return { providerID: model.slice(0, slash), modelID: model.slice(slash + 1) };
}
