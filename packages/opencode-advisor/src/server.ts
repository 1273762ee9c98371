import { definePlugin, serveChannel } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";
import type { Advisor } from "./advisor.ts";
import { channel } from "./control/channel.ts";
import { ADVISOR_PROMPT, REMINDER, TOOL_DESCRIPTION } from "./prompts.ts";
import { obstacle, openSettings, settingsIfValid } from "./settings.ts";

const AGENT = "oc-advisor";

export default definePlugin({
  id: "opencode-advisor",
  async setup(host) {
    const config = openSettings(host);
    const advising = new Set<string>();
    let loaded: Promise<Advisor> | undefined;
    const advisor = (): Promise<Advisor> => {
      loaded ??= import("./advisor.ts").then(({ createAdvisor }) => createAdvisor(host, config, AGENT, advising));
      return loaded;
    };

    host.hiddenAgent(AGENT, ADVISOR_PROMPT);
    host.tool({
      name: "ask_advisor",
      description: TOOL_DESCRIPTION,
      input: z.object({
        question: z.string().check(z.trim(), z.minLength(1)),
        files: z.optional(z.array(z.string())).check(z.describe("Paths it should read first")),
      }),
      // While the settings are broken the tool stays, so that a call reports the file and line.
      offered() {
        const settings = settingsIfValid(config);
        return !settings || !obstacle(settings);
      },
      execute: async (input, call) => (await advisor()).ask(input, call),
    });
    host.systemNote((sessionId) => {
      const settings = settingsIfValid(config);
      return settings?.injectReminder && !obstacle(settings) && !advising.has(sessionId) ? REMINDER : undefined;
    });
    host.sessions.onDeleted((id) => void import("./ledger.ts").then(({ forget }) => forget(id)).catch(() => {}));

    await serveChannel(host, channel, {
      hint() {
        const { values } = config.read();
        return (values.disabled ? undefined : obstacle(values)) ?? "";
      },
      models: async () => (await advisor()).models(),
      choose: async (model) => (await advisor()).choose(model),
      enable: async (on) => (await advisor()).enable(on),
      status: async ({ sessionId }) => (await advisor()).status(sessionId),
    });
  },
});
