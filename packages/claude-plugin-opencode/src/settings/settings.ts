import { existsSync } from "node:fs";
import path from "node:path";
import { opencodeConfigDir } from "opencode-plugin-core/config";

export interface Settings {
  model?: string;
  variant?: string;
  auto: boolean;
  gateRounds: number;
  maxParts: number;
}

export const DEFAULTS = { auto: false, gateRounds: 3, maxParts: 12 } satisfies Settings;

const FILE_NAME = "oc-companion.json";

export function settingsFiles(root: string | undefined): { globalFile: string; projectFile?: string } {
  return {
    globalFile: path.join(opencodeConfigDir(), FILE_NAME),
    projectFile: root && path.join(root, ".opencode", FILE_NAME),
  };
}

/** Without a settings file, the parser and the validator are never loaded. */
export async function readSettings(root: string): Promise<{ values: Settings; warnings: string[] }> {
  const files = Object.values(settingsFiles(root));
  if (!files.some((file) => existsSync(file))) return { values: DEFAULTS, warnings: [] };
  const { settingsConfig } = await import("./config.ts");
  return settingsConfig(root).read();
}
