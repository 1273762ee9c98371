import { existsSync } from "node:fs";
import path from "node:path";
import { type Config, createConfig, opencodeConfigDir } from "opencode-plugin-core/config";
import type { Host } from "opencode-plugin-core/plugin";
import { modelsOf, type Settings, settingsSchema } from "./settings-schema.ts";

const FILE = "oc-advisor.json";

const globalFile = (): string => path.join(opencodeConfigDir(), FILE);

export function openSettings({ directory, root, options }: Host): Config<Settings> {
  return createConfig({
    schema: settingsSchema,
    aliases: { advisorModel: "advisorModels" },
    options,
    globalFile: globalFile(),
    get projectFile() {
      for (let folder = directory; ; folder = path.dirname(folder)) {
        const file = path.join(folder, ".opencode", FILE);
        if (existsSync(file)) return file;
        if (folder === root || folder === path.dirname(folder)) return undefined;
      }
    },
  });
}

/** Why no consultation can take place, with the way out, or undefined when one can. */
export function obstacle(settings: Settings): string | undefined {
  if (settings.disabled) return "The advisor is off. /advisor on turns it on.";
  if (modelsOf(settings).length) return undefined;
  return `No advisor model is chosen. Run /advisor, or set "advisorModels" in ${globalFile()}.`;
}

/** The settings in force, or undefined while they are broken. */
export function settingsIfValid(config: Config<Settings>): Settings | undefined {
  try {
    return config.read().values;
  } catch {
    return undefined;
  }
}
