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
    signedIn: !models.every(isFreeOffer),
    defaultModel: string(config.model) || recentModels(env).find((id) => decoded.some((model) => model.id === id)),
    agents: leading.sort((a, b) => isDefault(b) - isDefault(a)),
    guarded: agents.some(({ name }) => name === GUARD_AGENT),
  };
}

/** `get` gives the reply to a GET under /api. */
export async function catalogOfV2(get: (route: string) => Promise<unknown>): Promise<Catalog> {
  const all = async (route: string): Promise<Fields[]> => list(dataOf(await get(route))).map(fields);
  const [early, listed, hostDefault] = await Promise.all([all("/agent"), all("/model"), get("/model/default")]);
  const hasGuard = (agents: Fields[]): boolean => agents.some(({ id }) => id === GUARD_AGENT);
  // v2 may list agents before it has loaded the plugins that define them. It lists models only afterwards.
  const agents = hasGuard(early) ? early : await all("/agent");
  const models = listed.filter(({ enabled }) => enabled !== false);
  const signedIn = !models.every(isFreeOffer);
  const isChosen = signedIn || (await all("/config")).some(({ info }) => fields(info).model);
  const variantsOf = (model: Fields): string[] => list(model.variants).map((variant) => string(fields(variant).id));
  return {
    models: models.map((model) => decodeModel(model, variantsOf(model))),
    signedIn,
    defaultModel: isChosen ? modelId(fields(dataOf(hostDefault))) : undefined,
    agents: agents.filter(canLead).map(({ id, permissions, model, system }) => ({
      name: string(id),
      rules: (list(permissions) as V2Rule[]).map(fromV2),
      model: modelId(fields(model)),
      variant: string(fields(model).variant) || undefined,
      prompt: string(system) || undefined,
    })),
    guarded: hasGuard(agents),
  };
}

/** v2 wraps most replies in `{data}`. */
export const dataOf = (reply: unknown): unknown => fields(reply).data ?? reply;

export function modelId({ providerID, id, modelID }: Fields): string | undefined {
  return providerID ? `${string(providerID)}/${string(id ?? modelID)}` : undefined;
}

const isFreeOffer = ({ providerID, cost }: Fields): boolean =>
  providerID === "opencode" && [cost].flat().every((price) => !fields(price).input);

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
