import { defineChannel } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";
import { PLUGIN_ID } from "./names.ts";

const exchange = z.object({ question: z.string(), answer: z.string() });
export type Exchange = z.output<typeof exchange>;

const ask = z.object({
  /** Names this run in its progress events and in `cancel` and `isRunning`. */
  ticket: z.string(),
  sessionId: z.string(),
  question: z.string(),
  /** For a follow-up or a retry: the thread, and what was said in it. */
  threadId: z.optional(z.string()),
  earlier: z.array(exchange),
});
export type Ask = z.output<typeof ask>;

export interface Progress {
  ticket: string;
  threadId?: string;
  /** The whole answer so far. */
  answer: string;
  /** What the model does when it is not writing. */
  activity?: string;
  done?: boolean;
  error?: string;
}

export interface Thread {
  id: string;
  title: string;
  updated: number;
}

export const channel = defineChannel({
  id: PLUGIN_ID,
  calls: {
    commandName: { input: z.undefined(), output: z.string() },
    ask: { input: ask, output: z.void() },
    cancel: { input: z.string(), output: z.void() },
    isRunning: { input: z.string(), output: z.boolean() },
    threads: { input: z.string(), output: z.custom<Thread[]>() },
    exchanges: { input: z.string(), output: z.custom<Exchange[]>() },
  },
  events: { progress: z.custom<Progress>() },
});
