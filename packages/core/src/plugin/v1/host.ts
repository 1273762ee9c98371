import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import type { Config, Provider } from "@opencode-ai/sdk/v2";
import { projectRoot } from "../../permission/read-access.ts";
import { DEFAULT_OUTPUT_LIMIT, type Host } from "../host.ts";
import type { ToolDefinition } from "../tool.ts";
import { dataOf } from "./api.ts";
import { mergeHooks } from "./merge-hooks.ts";
import { v1Sessions } from "./sessions.ts";
import { toolHooks } from "./tools.ts";

/** Collects what the plugin registers in `hooks`, which is what v1 wants back. */
export function v1Host(input: PluginInput, options: Record<string, unknown>, hooks: Hooks): Host {
  const { client, directory, worktree } = input;
  const addHooks = (added: Hooks): void => mergeHooks(hooks, added);
  const root = projectRoot(directory, worktree);
  const naming = { inside: [directory, root], base: worktree, absoluteOutside: false };
  const sessions = v1Sessions(input, addHooks);
  let caps: Config["tool_output"];
  addHooks({
    async config(config) {
      caps = (config as Config).tool_output;
    },
  });

  return {
    directory,
    root,
    options,
    native: { version: 1, input, addHooks },
    sessions,
    tool: (tool) => addHooks(toolHooks(tool as ToolDefinition, naming, sessions)),
    hiddenAgent: (name, prompt) =>
      addHooks({
        async config(config) {
          // A subagent is listed in the `task` tool even when hidden.
          config.agent = { ...config.agent, [name]: { mode: "primary", hidden: true, prompt } };
        },
      }),
    systemNote: (note) =>
      addHooks({
        async "experimental.chat.system.transform"({ sessionID }, { system }) {
          const text = sessionID && note(sessionID);
          if (text) system.push(text);
        },
      }),
    async models() {
      const { providers } = await dataOf<{ providers: Provider[] }>(client.config.providers());
      return providers.flatMap((provider) =>
        Object.values(provider.models).map((model) => ({
          provider: provider.id,
          providerName: provider.name,
          id: model.id,
          name: model.name,
          variants: Object.keys(model.variants ?? {}),
          contextTokens: model.limit.context,
        })),
      );
    },
    outputLimit: async () => ({
      lines: caps?.max_lines ?? DEFAULT_OUTPUT_LIMIT.lines,
      bytes: caps?.max_bytes ?? DEFAULT_OUTPUT_LIMIT.bytes,
    }),
    onDispose: (cleanUp) => addHooks({ dispose: async () => cleanUp() }),
  };
}
