import type { Rule } from "../permission/rules.ts";
import type { ModelRef } from "./model.ts";

export interface Usage {
  cost: number;
  /** Includes the tokens read from and written to the provider's cache. */
  inputTokens: number;
  outputTokens: number;
}

export interface SessionInfo {
  id: string;
  parentId?: string;
  title: string;
  agent?: string;
  model?: ModelRef;
  /** The session's own rules, which come after its agent's. */
  rules: Rule[];
  usage: Usage;
}

export type Part =
  | { type: "text" | "reasoning"; text: string }
  | { type: "tool"; name: string; input: unknown; output?: string; error?: string };

export interface Message {
  id: string;
  /** A summary stands for the messages that a compaction replaced. */
  role: "user" | "assistant" | "summary";
  parts: Part[];
}

export interface ChildOptions {
  parentId: string;
  title: string;
  agent: string;
  model: ModelRef;
  /** The child's own rules. Those of the parent are not implied. */
  rules: Rule[];
}

/** A session to prompt. v1 keeps agent and model by message, so they travel with the id. */
export interface Child {
  id: string;
  agent: string;
  model: ModelRef;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** With false, the provider's first failure ends the run, where the host would retry for a minute or more. */
  retry?: boolean;
  /** Holds `grep` and symbolic links to the child's rules for `read`, which the hosts do not. */
  guardReads?: boolean;
  onText?(delta: string): void;
  /** Any sign of life from the model or its tools. */
  onActivity?(): void;
  /** Runs before each tool call. What it throws, the model gets in place of the result. */
  beforeTool?(name: string, messageId: string | undefined): void;
}

/** The last message of a run. */
export interface Answer {
  text: string;
  reasoning: string;
  /** The model reached its output limit. */
  cutOff: boolean;
}

export interface Sessions {
  /** Undefined when there is no such session. */
  get(id: string): Promise<SessionInfo | undefined>;
  /** Every rule in force for an agent in a session. */
  rules(id: string, agent: string): Promise<Rule[]>;
  /** Oldest first. With `last`, a host that can page gives no more than that many. */
  transcript(id: string, last?: number): Promise<Message[]>;
  create(options: ChildOptions): Promise<Child>;
  /** Prompts a child and waits until it is idle. Rejects with the provider's message, or with the signal's reason. */
  run(child: Child, text: string, options?: RunOptions): Promise<Answer>;
  remove(id: string): Promise<void>;
  /** For `setup` only. */
  onDeleted(listener: (id: string) => void): void;
}

interface Totals {
  cost?: number;
  tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } };
}

export function usageOf({ cost = 0, tokens }: Totals): Usage {
  return {
    cost,
    inputTokens: tokens ? tokens.input + tokens.cache.read + tokens.cache.write : 0,
    outputTokens: tokens ? tokens.output + tokens.reasoning : 0,
  };
}

export function answerOf(message: Message | undefined, finish: string | undefined): Answer {
  const joined = (type: "text" | "reasoning"): string =>
    (message?.parts ?? []).flatMap((part) => (part.type === type ? part.text : [])).join("\n\n");
  return { text: joined("text"), reasoning: joined("reasoning"), cutOff: finish === "length" };
}
