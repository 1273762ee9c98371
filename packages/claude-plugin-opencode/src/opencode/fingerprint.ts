import { createHash } from "node:crypto";
import path from "node:path";
import { packagePath } from "../entry-path.ts";
import { configState } from "./config-files.ts";

/** Variables that tell which shell, terminal or session made the call, and nothing about how a job should run. */
const OF_THE_CALLER = new RegExp(
  `^(${[
    "_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|INIT_CWD",
    "CLAUDECODE|CLAUDE_(PID|EFFORT|ENV_FILE|PROJECT_DIR|PLUGIN_.*|CODE_(?!OAUTH).*)|AI_AGENT|TRACEPARENT",
    "OPENCODE_(COMPANION_.*|SESSION_ID|PID)",
    "TMUX_PANE|WINDOWID|.*_(SESSION|WINDOW)_ID|WT_SESSION|WEZTERM_PANE|STARSHIP_SESSION_KEY|SSH_(TTY|CLIENT|CONNECTION)|GPG_TTY",
  ].join("|")})$`,
);

export const digest = (parts: string[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

/**
 * The environment for opencode, and a key that changes whenever a server started earlier would act otherwise than a
 * fresh `opencode run`. A variable is either in the key or not in the environment, so none is ever stale.
 */
export function fingerprint(
  identities: string[],
  directory: string,
  callerEnv: NodeJS.ProcessEnv,
): { key: string; env: NodeJS.ProcessEnv } {
  const env = { ...callerEnv };
  for (const name of ["OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"]) {
    if (env[name]) env[name] = path.resolve(directory, env[name]);
  }
  // Claude Code's shell has these two and its hooks do not. Alike, a slash command and the subagent share a server.
  if (env.CLAUDECODE) env.GIT_EDITOR = "true";
  const ownBin = packagePath("bin");
  env.PATH &&= env.PATH.split(path.delimiter)
    .filter((folder) => folder !== ownBin)
    .join(path.delimiter);
  const config = configState(directory, env);
  const usedByConfig = (name: string): boolean =>
    [...config, env.OPENCODE_CONFIG_CONTENT].some((text) => text?.includes(`{env:${name}}`));
  const kept = Object.entries(env)
    .filter(([name, value]) => value !== undefined && (!OF_THE_CALLER.test(name) || usedByConfig(name)))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return { key: digest([...identities, ...config, JSON.stringify(kept)]), env: Object.fromEntries(kept) };
}
