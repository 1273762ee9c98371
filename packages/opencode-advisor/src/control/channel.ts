import { defineChannel } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";

export interface ModelList {
  models: { model: string; name: string; providerName: string }[];
  primary?: string;
}

const nothing = z.object({});
const message = z.string();

export const channel = defineChannel({
  id: "opencode-advisor",
  calls: {
    /** What the user has to do before the advisor can work, or "". */
    hint: { input: nothing, output: message },
    models: { input: nothing, output: z.custom<ModelList>() },
    choose: { input: z.string(), output: message },
    enable: { input: z.boolean(), output: message },
    status: { input: z.object({ sessionId: z.optional(z.string()) }), output: message },
  },
  events: {},
});
