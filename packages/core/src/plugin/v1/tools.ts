import type { Hooks, ToolContext, ToolDefinition as V1Tool } from "@opencode-ai/plugin";
import type { Naming } from "../../permission/read-access.ts";
import { readChecks } from "../read-checks.ts";
import type { Sessions } from "../sessions.ts";
import { invoke, jsonSchemaOf, type ToolCall, type ToolDefinition } from "../tool.ts";

export function toolHooks(tool: ToolDefinition, naming: Naming, sessions: Sessions): Hooks {
  const { name, description, offered } = tool;
  const { properties = {} } = jsonSchemaOf(tool.input);
  // v1 looks for a field's description in a property that zod/mini does not set.
  const fields = Object.entries(tool.input.shape).map(([key, field]) => [
    key,
    Object.assign(field, { description: (properties[key] as { description?: string }).description }),
  ]);
  const v1Tool: V1Tool = {
    description,
    args: Object.fromEntries(fields),
    execute: (input, context) => invoke(tool, input, toCall(context, naming, sessions)),
  };
  if (!offered) return { tool: { [name]: v1Tool } };
  return {
    tool: { [name]: v1Tool },
    async "chat.message"({ sessionID }, { message }) {
      if (!offered(sessionID)) message.tools = { ...message.tools, [name]: false };
    },
  };
}

function toCall(context: ToolContext, naming: Naming, sessions: Sessions): ToolCall {
  const { sessionID, agent } = context;
  const ask: ToolCall["ask"] = (permission, patterns, metadata = {}) =>
    context.ask({ permission, patterns, always: patterns, metadata });
  return {
    sessionId: sessionID,
    messageId: context.messageID,
    callId: (context as ToolContext & { callID: string }).callID,
    agent,
    signal: context.abort,
    native: { version: 1, context },
    ask,
    ...readChecks(context.directory, naming, ask, () => sessions.rules(sessionID, agent)),
  };
}
