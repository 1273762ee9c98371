import type { Plugin as V2 } from "@opencode/plugin";
import type { Hooks, Plugin as V1 } from "@opencode-ai/plugin";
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
  return {
    id,
    async server(input, options = {}) {
      const hooks: Hooks = {};
      await setup(v1Host(input, options, hooks));
      return hooks;
    },
    // v1 calls this too, with a context that has no tools.
    setup: (context) => (context.tool && context.session ? setUpV2(context, setup) : undefined),
  };
}
