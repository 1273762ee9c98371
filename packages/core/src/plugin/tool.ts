import type { ToolContext as V2ToolContext } from "@opencode/plugin/promise/tool";
import type { ToolContext as V1ToolContext } from "@opencode-ai/plugin";
import * as z from "zod/mini";
import { validate } from "../config/validate.ts";
import type { ReadRules } from "../permission/read-access.ts";

export type ToolInput = z.ZodMiniObject;

export interface ToolCall {
  sessionId: string;
  messageId: string;
  callId: string;
  agent: string;
  signal: AbortSignal;
  native: { version: 1; context: V1ToolContext } | { version: 2; context: V2ToolContext };
  /** The host's own check, with its prompt where a rule says ask. Rejects on a refusal; let that propagate. */
  ask(permission: string, targets: string[], metadata?: Record<string, unknown>): Promise<void>;
  /** Plain data for `readFilter`. */
  readRules(): Promise<ReadRules>;
  /** Asks what the host's `read` asks for this path, and resolves with the absolute path. */
  authorizeRead(file: string): Promise<string>;
}

export interface ToolDefinition<Input extends ToolInput = ToolInput> {
  name: string;
  description: string;
  /** Describe a field with `.check(z.describe("…"))`. */
  input: Input;
  /** While this gives false for a session, its model is not offered the tool. */
  offered?(sessionId: string): boolean;
  /** The model gets the message of what this throws. */
  execute(input: z.output<Input>, call: ToolCall): Promise<string>;
}

export function jsonSchemaOf(input: ToolInput): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input" });
  return schema;
}

/** Validates and runs a call. Models send null for an argument that they mean to leave out. */
export async function invoke(tool: ToolDefinition, raw: unknown, call: ToolCall): Promise<string> {
  const given = Object.entries(raw ?? {}).filter(([, value]) => value !== null);
  const result = validate(tool.input, Object.fromEntries(given));
  if (result.problem !== undefined) throw new Error(`Invalid arguments for ${tool.name}. ${result.problem}`);
  return tool.execute(result.value, call);
}
