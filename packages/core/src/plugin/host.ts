import type { Plugin as V2 } from "@opencode/plugin";
import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import type { ModelInfo } from "./model.ts";
import type { Sessions } from "./sessions.ts";
import type { ToolDefinition, ToolInput } from "./tool.ts";

/** The host's own API, for an adapter that only one plugin needs. */
export type Native =
  | { version: 1; input: PluginInput /** Hooks of one name run in the order added. */; addHooks(hooks: Hooks): void }
  | { version: 2; context: V2.Context };

export interface OutputLimit {
  lines: number;
  bytes: number;
}

export const DEFAULT_OUTPUT_LIMIT: OutputLimit = { lines: 2000, bytes: 50 * 1024 };

/** opencode as a plugin sees it, the same on v1 and v2. What registers something is for `setup` only. */
export interface Host {
  /** The folder that opencode works in. */
  directory: string;
  /** The top of its repository, or `directory` when there is none. */
  root: string;
  options: Record<string, unknown>;
  native: Native;
  sessions: Sessions;
  tool<Input extends ToolInput>(definition: ToolDefinition<Input>): void;
  /** Adds an agent that no picker or model is shown. Its sessions take their rules from `sessions.create`. */
  hiddenAgent(name: string, prompt: string): void;
  /** Appends to the system prompt of each request for which `note` gives a text. */
  systemNote(note: (sessionId: string) => string | undefined): void;
  /** The models that the user can choose from. */
  models(): Promise<ModelInfo[]>;
  /** Past this size the host cuts a tool's output. */
  outputLimit(): Promise<OutputLimit>;
  onDispose(cleanUp: () => void | Promise<void>): void;
}
