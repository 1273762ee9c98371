import type { Config } from "opencode-plugin-core/config";
import { findModel, formatModel, type Host } from "opencode-plugin-core/plugin";
import type { Cooldowns } from "../consult/cooldowns.ts";
import { obstacle } from "../settings.ts";
import { modelsOf, type Settings } from "../settings-schema.ts";
import type { ModelList } from "./channel.ts";

export async function listModels(host: Host, config: Config<Settings>): Promise<ModelList> {
  const chosen = modelsOf(config.read().values);
  const models = (await host.models()).flatMap((info) => {
    const model = formatModel(info);
    // Variants would swamp the list, so only those in use are in it.
    const inUse = info.variants.filter((variant) => chosen.includes(`${model}#${variant}`));
    return ["", ...inUse.map((variant) => `#${variant}`)].map((suffix) => ({
      model: model + suffix,
      name: info.name + suffix,
      providerName: info.providerName,
    }));
  });
  return { models, primary: chosen[0] };
}

/** Moves a model to the front of the list, and keeps the rest as its failover. */
export async function chooseModel(
  host: Host,
  config: Config<Settings>,
  cooldowns: Cooldowns,
  spec: string,
): Promise<string> {
  const model = formatModel(findModel(spec, await host.models()));
  const rest = modelsOf(config.read().values).filter((other) => other.toLowerCase() !== model.toLowerCase());
  cooldowns.clear(model);
  const failover = rest.length ? `, then ${rest.join(", ")}` : "";
  return save(config, { advisorModels: [model, ...rest] }, `Advisor: ${model}${failover}.`);
}

export async function enable(config: Config<Settings>, on: boolean): Promise<string> {
  return save(config, { disabled: !on }, `Advisor ${on ? "on" : "off"}.`);
}

async function save(config: Config<Settings>, change: Partial<Settings>, summary: string): Promise<string> {
  const [target] = Object.values(await config.write(change));
  const where = target?.file ? `Saved to ${target.file}.` : "Until restart only: the plugin options set this.";
  return [summary, where, change.disabled ? undefined : obstacle(config.read().values)].filter(Boolean).join("\n");
}
