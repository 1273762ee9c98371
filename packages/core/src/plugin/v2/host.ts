import type { Plugin } from "@opencode/plugin";
import { projectRoot } from "../../permission/read-access.ts";
import type { Host } from "../host.ts";
import type { ToolDefinition } from "../tool.ts";
import { v2Sessions } from "./sessions.ts";
import { addTools } from "./tools.ts";

/** Runs a plugin's setup on v2 and resolves with its clean-up. */
export async function setUpV2(
  context: Plugin.Context,
  setup: (host: Host) => void | Promise<void>,
): Promise<() => Promise<void>> {
  const { directory, project } = context.location;
  const root = projectRoot(directory, project.directory);
  const disposed = new AbortController();
  const sessions = v2Sessions(context, disposed.signal);
  const tools: ToolDefinition[] = [];
  const registrations: Promise<unknown>[] = [];
  const cleanUps: (() => void | Promise<void>)[] = [() => disposed.abort()];

  await setup({
    directory,
    root,
    options: context.options,
    native: { version: 2, context },
    sessions,
    tool: (tool) => void tools.push(tool as ToolDefinition),
    hiddenAgent(name, system) {
      const agent = { mode: "primary", hidden: true, system };
      registrations.push(
        context.agent.transform((editor) => editor.update(name, (info) => Object.assign(info, agent))),
      );
    },
    systemNote(note) {
      registrations.push(
        context.session.hook("context", ({ sessionID, system }) => {
          const text = note(sessionID);
          if (text) system.push({ type: "text", text });
        }),
      );
    },
    async models() {
      const [models, providers] = await Promise.all([context.model.list(), context.provider.list()]);
      return models.data
        .filter(({ enabled, status }) => enabled && status !== "deprecated")
        .map((model) => ({
          provider: model.providerID,
          providerName: providers.data.find(({ id }) => id === model.providerID)?.name ?? model.providerID,
          id: model.id,
          name: model.name,
          variants: model.variants.map(({ id }) => id),
          contextTokens: model.limit.context,
        }));
    },
    outputLimit: async () => (await import("./output-limit.ts")).readOutputLimit(directory, root),
    onDispose: (cleanUp) => void cleanUps.push(cleanUp),
  });

  const naming = { inside: [directory, root], base: directory, absoluteOutside: true };
  await Promise.all([...registrations, tools.length && addTools(context, tools, naming, sessions)]);
  return async () => void (await Promise.all(cleanUps.map((cleanUp) => cleanUp())));
}
