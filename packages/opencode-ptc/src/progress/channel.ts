import { defineChannel } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";

export const channel = defineChannel({
  id: "opencode-ptc",
  calls: {},
  events: { progress: z.object({ sessionId: z.string(), text: z.string() }) },
});
