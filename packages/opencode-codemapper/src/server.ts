import { definePlugin, type ToolDefinition } from "opencode-plugin-core/plugin";
import type { Plugin } from "./plugin.ts";
import { TOOLS, type ToolCall } from "./tools/definitions.ts";

export default definePlugin({
  id: "opencode-codemapper",
  setup(host) {
    let plugin: Promise<Plugin> | undefined;
    for (const [tool, definition] of Object.entries(TOOLS)) {
      host.tool<ToolDefinition["input"]>({
        name: tool,
        ...definition,
        async execute(args, call) {
          plugin ??= import("./plugin.ts").then(({ Plugin }) => new Plugin(host));
          return (await plugin).run({ tool, args } as ToolCall, call);
        },
      });
    }
    host.onDispose(async () => (await plugin)?.close());
  },
});
