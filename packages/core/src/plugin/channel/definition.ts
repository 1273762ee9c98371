import type * as z from "zod/mini";

/** What a plugin's TUI half may ask of its server half, and what it is told. Every value travels as JSON. */
export interface Channel {
  id: string;
  /** The server checks each input against its schema. Outputs and events are its own, so theirs only give types. */
  calls: Record<string, { input: z.ZodMiniType; output: z.ZodMiniType }>;
  events: Record<string, z.ZodMiniType>;
}

export type CallName<C extends Channel> = keyof C["calls"] & string;
export type CallInput<C extends Channel, Name extends CallName<C>> = z.output<C["calls"][Name]["input"]>;
export type CallOutput<C extends Channel, Name extends CallName<C>> = z.output<C["calls"][Name]["output"]>;
export type EventName<C extends Channel> = keyof C["events"] & string;
export type EventData<C extends Channel, Name extends EventName<C>> = z.output<C["events"][Name]>;

export function defineChannel<C extends Channel>(channel: C): C {
  return channel;
}
