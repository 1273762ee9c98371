import type { ModelRef } from "opencode-plugin-core/plugin";
import type { Thread } from "../channel.ts";

export interface ToolCall {
  name: string;
  input: unknown;
}

/** What is known of the step that made a session's last request. */
export interface Step {
  started: number;
  calls: ToolCall[];
  /** It has not ended, so no message has been completed since. */
  current: boolean;
}

/** Steers the requests of a child session while it answers one question. What it holds from before is not sent. */
export interface Borrower {
  /** How many of the conversation's messages to leave out, oldest first. */
  skip: number;
  /** Another model gets its own system prompt and tools. */
  sameModel: boolean;
  /** Called before each request. `prompt` is sent in place of the question. */
  nextStep(): { prompt: string; offerTools: boolean };
  /** What it throws, the model gets in place of the result. */
  beforeTool(call: ToolCall): Promise<void>;
  /** The host wants to compact the child, which is refused. */
  onOverflow(): void;
}

/** A session as its model last saw it, plus the messages completed since. */
export interface Conversation {
  agent: string;
  /** Unknown for an empty session when opencode has no configured model. */
  model: ModelRef | undefined;
  /** The characters in each message, tool results included. */
  sizes: number[];
  /** It continues a request that the host has sent to this model. */
  wasSent: boolean;
  /** The calls of the step that is still in progress. */
  running: ToolCall[];
  /** Starts each request of a child with this conversation, until the returned function is called. */
  lend(childId: string, borrower: Borrower): () => void;
}

/** All that this plugin needs from v1 or v2 beyond `Host`. */
export interface Prefixes {
  capture(sessionId: string): Promise<Conversation>;
  /** The session is in the middle of a step of its own. */
  isWorking(sessionId: string): boolean;
  /** Newest first. */
  threads(sessionId: string): Promise<Thread[]>;
  installedTools(): Promise<string[]>;
}

/** The child sessions that are side threads have a rule of this name, which ends in the version of their format. */
export const THREAD_MARK = "opencode-btw.thread.v1";

export const OMITTED = "[Earlier messages are left out.]";

/** What an image or a document is taken to cost, in characters of text. */
export const MEDIA_SIZE = 6000;
