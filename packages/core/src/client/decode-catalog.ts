import { readFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { fromV2, type Rule, type V2Rule } from "../permission/rules.ts";
import type { Agent, Catalog, Model } from "./catalog.ts";
import { GUARD_AGENT } from "./guard/settings.ts";
import { type Fields, fields, list, number, parseJson, string } from "./loose-json.ts";

const INTERNAL_AGENTS = ["compaction", "title", "summary"];

export function catalogOfV1(models: Fields[], agents: Fields[], config: Fields, env: NodeJS.ProcessEnv): Catalog {
  const decoded = models.map((model) => decodeModel(model, Object.keys(fields(model.variants))));
  const leading = agents.filter(canLead).map(({ name, permission }): Agent => {
    const own = fields(fields(config.agent)[string(name)]);
    return {
      name: string(name),
      rules: list(permission) as Rule[],
      model: string(own.model) || undefined,
      variant: string(own.variant) || undefined,
      prompt: string(own.prompt) || undefined,
    };
  });
  const isDefault = ({ name }: Agent): number => Number(name === (config.default_agent ?? "build"));
  return {
    models: decoded,
    defaultModel: string(config.model) || recentModels(env).find((id) => decoded.some((model) => model.id === id)),
    agents: leading.sort((a, b) => isDefault(b) - isDefault(a)),
    guarded: agents.some(({ name }) => name === GUARD_AGENT),
  };
}

export function catalogOfV2(models: Fields[], agents: Fields[], defaultModel: Fields): Catalog {
  const variantsOf = (model: Fields): string[] => list(model.variants).map((variant) => string(fields(variant).id));
  return {
    models: models.filter(({ enabled }) => enabled !== false).map((model) => decodeModel(model, variantsOf(model))),
    defaultModel: modelId(defaultModel),
    agents: agents.filter(canLead).map(({ id, permissions, model, system }) => ({
      name: string(id),
      rules: (list(permissions) as V2Rule[]).map(fromV2),
      model: modelId(fields(model)),
      variant: string(fields(model).variant) || undefined,
      prompt: string(system) || undefined,
    })),
    guarded: agents.some(({ id }) => id === GUARD_AGENT),
  };
}

export function modelId({ providerID, id, modelID }: Fields): string | undefined {
  return providerID ? `${string(providerID)}/${string(id ?? modelID)}` : undefined;
}

const canLead = ({ id, name, mode }: Fields): boolean =>
  mode !== "subagent" && !INTERNAL_AGENTS.includes(string(id ?? name));

function decodeModel(model: Fields, variants: string[]): Model {
  const limit = fields(model.limit);
  return {
    id: modelId(model) ?? "",
    contextLimit: number(limit.input) || number(limit.context) || undefined,
    outputLimit: number(limit.output) || undefined,
    variants,
  };
}

/** With no model in its config, v1 takes the one last picked in its TUI. */
function recentModels(env: NodeJS.ProcessEnv): (string | undefined)[] {
  const stateHome = env.XDG_STATE_HOME || path.join(env.HOME ?? os.homedir(), ".local", "state");
  try {
    const saved = parseJson(readFileSync(path.join(stateHome, "opencode", "model.json"), "utf8"));
    return list(fields(saved).recent).map(fields).map(modelId);
  } catch {
    return [];
  }
}
