import os from "node:os";
import path from "node:path";

/** opencode's global config folder, which follows XDG on every platform. */
export function opencodeConfigDir(env: NodeJS.ProcessEnv = process.env): string {
  return path.join(env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config"), "opencode");
}
