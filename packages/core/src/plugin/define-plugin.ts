import type { Plugin as V2 } from "@opencode/plugin";
import type { Hooks, PluginInput, Plugin as V1 } from "@opencode-ai/plugin";
import { runningHostTooOld } from "../oldest-hosts.ts";
import type { Host } from "./host.ts";
import { v1Host } from "./v1/host.ts";
import { setUpV2 } from "./v2/host.ts";

export interface PluginDefinition {
  id: string;
  /** Runs once for each project. On v1 it must not wait for the host, which is waiting for it. */
  setup(host: Host): void | Promise<void>;
}

export type PluginModule = V2.Plugin & { server: V1 };

/** The default export of a package's `./server` entry. v1 calls its `server`, v2 its `setup`. */
export function definePlugin({ id, setup }: PluginDefinition): PluginModule {
  const problem = runningHostTooOld(id);
  return {
    id,
    async server(input, options = {}) {
      if (problem) return announce(problem, input);
      const hooks: Hooks = {};
      await setup(v1Host(input, options, hooks));
      return hooks;
    },
    setup(context) {
      // v1 calls this too, with a context that has no tools.
      if (!context.tool || !context.session) return undefined;
      if (problem) throw new Error(problem);
      return setUpV2(context, setup);
    },
  };
}

/** v1 only logs a plugin that fails to load, and no TUI listens yet while it loads. */
function announce(message: string, { client }: PluginInput): Hooks {
  return {
    async "chat.message"() {
      await client.tui.showToast({ body: { message, variant: "error" } });
      await client.app.log({ body: { service: "plugin", level: "error", message } });
    },
  };
}
