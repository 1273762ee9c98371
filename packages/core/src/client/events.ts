export interface Tokens {
  input: number;
  output: number;
  reasoning: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface ToolCall {
  id: string;
  /** The host's own name: `bash` on v1 is `shell` on v2. */
  tool: string;
  input: Record<string, unknown>;
  status: "running" | "completed" | "failed";
  error?: string;
}

/** Something that opencode would have asked a person for. */
export interface Refusal {
  permission: string;
  targets: string[];
}

export interface Retry {
  attempt: number;
  message: string;
  /** When opencode calls the provider again, in epoch milliseconds. */
  nextAt: number;
}

export interface TurnError {
  kind: "auth" | "rate-limit" | "overflow" | "provider" | "host" | "stalled" | "cancelled";
  message: string;
}

/** What happens in a turn, on either host and either route. */
export type TurnEvent =
  | { type: "session"; sessionId: string }
  /** `model` is `provider/model`. */
  | { type: "model"; model: string }
  | { type: "step-start"; model?: string }
  /** One finished block of the answer. */
  | { type: "text"; text: string }
  /** Comes again with the same `call.id` when the call ends. */
  | { type: "tool"; call: ToolCall }
  | { type: "step-finish"; reason: string; tokens: Tokens; cost: number }
  /** Spent by a subagent. */
  | { type: "usage"; tokens: Tokens; cost: number }
  | { type: "retry"; retry: Retry }
  /** A sign of life and no more, such as a streamed token. */
  | { type: "activity" }
  | { type: "refused"; refusal: Refusal }
  | { type: "error"; error: TurnError };

export type Emit = (event: TurnEvent) => void;
