import { randomUUID } from "node:crypto";
import type { CallInput, CallName, CallOutput, Channel, EventData, EventName } from "../channel/definition.ts";
import type { Outcome } from "../channel/wire.ts";
import type { Transport } from "./adapter.ts";

export interface Connection<C extends Channel> {
  /** A call must end within 30 seconds. Longer work reports through events. */
  call<Name extends CallName<C>>(name: Name, input: CallInput<C, Name>): Promise<CallOutput<C, Name>>;
  /** Returns a function that stops listening. */
  on<Name extends EventName<C>>(name: Name, listener: (data: EventData<C, Name>) => void): () => void;
}

export function connect<C extends Channel>(transport: Transport): Connection<C> {
  const self = randomUUID();
  return {
    async call(name, input) {
      const { value, error } = await transport.call({ from: self, name, input });
      if (error !== undefined) throw new Error(error);
      return value as CallOutput<C, typeof name>;
    },
    on: (name, listener) =>
      transport.listen((notice) => {
        const mine = notice.to ? notice.to === self : notice.directory === transport.directory();
        if (mine && notice.name === name) listener(notice.data as EventData<C, typeof name>);
      }),
  };
}

export const CALL_TIMEOUT_MS = 30_000;

export function unreachable(channelId: string, cause: string): Outcome {
  return { error: `The server part of ${channelId} did not answer (${cause}). Check that opencode.json lists it.` };
}
