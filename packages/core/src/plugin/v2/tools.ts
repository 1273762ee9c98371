import type { Plugin } from "@opencode/plugin";
import type { ToolContext } from "@opencode/plugin/promise/tool";
import type { Naming } from "../../permission/read-access.ts";
import { readChecks } from "../read-checks.ts";
import type { Sessions } from "../sessions.ts";
import { invoke, jsonSchemaOf, type ToolCall, type ToolDefinition } from "../tool.ts";

export async function addTools(
  context: Plugin.Context,
  tools: ToolDefinition[],
  naming: Naming,
  sessions: Sessions,
): Promise<void> {
  await context.tool.transform((editor) => {
    for (const tool of tools) {
      editor.add({
        name: tool.name,
        description: tool.description,
        input: jsonSchemaOf(tool.input),
        // Without this the tool hides behind `execute`.
        options: { codemode: false },
        execute: async (input, call) => ({ content: await invoke(tool, input, toCall(call)) }),
      });
    }
  });
  if (!tools.some(({ offered }) => offered)) return;
  await context.session.hook("context", (request) => {
    for (const { name, offered } of tools) if (offered && !offered(request.sessionID)) delete request.tools[name];
  });

  function toCall(call: ToolContext): ToolCall {
    const { sessionID, agent, messageID, id } = call;
    const source = { type: "tool" as const, messageID, id };
    const ask: ToolCall["ask"] = (action, resources, metadata = {}) =>
      context.permission.assert({ sessionID, agent, action, resources, save: resources, metadata, source });
    return {
      sessionId: sessionID,
      messageId: messageID,
      callId: id,
      agent,
      signal: call.signal,
      native: { version: 2, context: call },
      ask,
      ...readChecks(context.location.directory, naming, ask, () => sessions.rules(sessionID, agent)),
    };
  }
}
