import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { GUARD_VARIABLE, type GuardSettings } from "../guard/settings.ts";
import type { Launch } from "../launch.ts";
import { type Fields, fields, list } from "../loose-json.ts";

export interface Additions {
  /** For opencode alone: the guard keeps them from the commands that it runs. */
  env?: Record<string, string>;
  agents?: Fields;
  guard?: Omit<GuardSettings, "shellEnv">;
}

/** The caller's environment, with the guard added to whatever config it carries already. */
export function hostEnv({ env, major, guardDir }: Launch, directory: string, additions: Additions): NodeJS.ProcessEnv {
  const own = fields(parse(env.OPENCODE_CONFIG_CONTENT ?? "", [], { allowTrailingComma: true }));
  const config = {
    ...own,
    plugin: [...list(own.plugin), pathToFileURL(guardDir).href],
    ...(additions.agents && { agent: { ...fields(own.agent), ...additions.agents } }),
    // Without this v1 ends the turn at a refusal that carries no message, which is the only kind that `run` gives.
    ...(major === 1 && { experimental: { ...fields(own.experimental), continue_loop_on_deny: true } }),
  };
  const added = {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    // Before it loads any plugin v1 installs its SDK, which the guard does not need. Offline, npm would retry for 70 s.
    ...(major === 1 && { npm_config_fetch_retries: "0" }),
    ...additions.env,
  };
  const shellEnv = Object.fromEntries([...Object.keys(added), GUARD_VARIABLE].map((name) => [name, env[name] ?? null]));
  return { ...env, ...added, PWD: directory, [GUARD_VARIABLE]: JSON.stringify({ ...additions.guard, shellEnv }) };
}
