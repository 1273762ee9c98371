import { createHash } from "node:crypto";
import type { Message, ModelInfo, ModelRef, Rule, Sessions } from "opencode-plugin-core/plugin";
import { type Entry, entriesAfter, type Position } from "../transcript/entries.ts";

/** An advisor session that later questions can continue. */
export interface Thread {
  caller: string;
  sessionId: string;
  /** Names the model and the rules that the session was made with. */
  setup: string;
  seen: Position;
}

const MAX_THREAD_CHARS = 200_000;
const CHARS_PER_TOKEN_AT_LEAST = 2;
const RECENT_MESSAGES = 60;

export const setupOf = ({ provider, id, variant }: ModelRef, rules: Rule[]): string =>
  createHash("sha256")
    .update(JSON.stringify([provider, id, variant, rules]))
    .digest("base64url");

/** The caller's conversation, fetched no further back than needed, and at most once. */
export class Conversation {
  #all: Promise<Message[]> | undefined;

  constructor(
    readonly sessions: Sessions,
    readonly id: string,
  ) {}

  all(): Promise<Message[]> {
    this.#all ??= this.sessions.transcript(this.id);
    return this.#all;
  }

  /** What is new to a thread, or undefined when the thread cannot go on. */
  async newTo(thread: Thread, model: ModelInfo): Promise<{ entries: Entry[]; last?: Message } | undefined> {
    const [own, recent] = await Promise.all([
      this.sessions.transcript(thread.sessionId).catch(() => []),
      this.#all ?? this.sessions.transcript(this.id, RECENT_MESSAGES),
    ]);
    const limit = Math.min(MAX_THREAD_CHARS, model.contextTokens * CHARS_PER_TOKEN_AT_LEAST || Infinity);
    if (!own.length || JSON.stringify(own).length > limit) return undefined;
    const messages = recent.some(({ id }) => id === thread.seen.messageId) ? recent : await this.all();
    const entries = entriesAfter(messages, thread.seen);
    return entries && { entries, last: messages.at(-1) };
  }
}
