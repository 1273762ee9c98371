import * as z from "zod/mini";
import { defineChannel } from "../../src/plugin/channel/index.ts";

export const channel = defineChannel({
  id: "contract",
  calls: {
    where: { input: z.object({ text: z.string() }), output: z.string() },
    fail: { input: z.undefined(), output: z.void() },
    count: { input: z.object({ to: z.number(), everyone: z.boolean() }), output: z.void() },
  },
  events: { counted: z.object({ n: z.number(), last: z.boolean() }) },
});
