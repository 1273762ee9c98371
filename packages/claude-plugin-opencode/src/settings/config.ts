import { type Config, createConfig } from "opencode-plugin-core/config";
import * as z from "zod/mini";
import { DEFAULTS, type Settings, settingsFiles } from "./settings.ts";

const name = z.optional(z.string().check(z.trim(), z.minLength(1)));
const count = z.int().check(z.minimum(1));

const schema = z.object({
  model: name,
  variant: name,
  auto: z._default(z.boolean(), DEFAULTS.auto),
  gateRounds: z._default(count, DEFAULTS.gateRounds),
  maxParts: z._default(count, DEFAULTS.maxParts),
});

export function settingsConfig(root: string | undefined): Config<Settings> {
  return createConfig({ schema, ...settingsFiles(root), userOnly: ["auto"] });
}
