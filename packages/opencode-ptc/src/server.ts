import { definePlugin } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";
import { EXECUTE, LIST } from "./descriptions.ts";
import { tapHooks } from "./driver/v1/tap.ts";
import { limits } from "./limits.ts";
import type { Runtime } from "./runtime.ts";

export default definePlugin({
  id: "opencode-ptc",
  setup(host) {
    const tap = tapHooks(host.native);
    let loaded: Promise<Runtime> | undefined;
    function runtime(): Promise<Runtime> {
      loaded ??= import("./runtime.ts").then(({ createRuntime }) => createRuntime(host, tap));
      return loaded;
    }

    host.tool({
      name: "ptc_execute",
      description: EXECUTE,
      input: z.object({
        code: z.optional(z.string()),
        timeoutMs: z.optional(z.number().check(z.positive(), z.lte(limits.maxTimeoutMs))),
        listAvailable: z.optional(z.boolean().check(z.describe("List what can be called instead"))),
      }),
      async execute({ code, timeoutMs, listAvailable }, call) {
        if (listAvailable) return (await runtime()).list(undefined, call);
        if (!code?.trim()) throw new Error("ptc_execute needs `code`, the script to run.");
        return (await runtime()).execute(code, timeoutMs, call);
      },
    });
    host.tool({
      name: "ptc_list",
      description: LIST,
      input: z.object({ query: z.optional(z.string().check(z.describe("Names or words to look for"))) }),
      execute: async ({ query }, call) => (await runtime()).list(query, call),
    });
  },
});
