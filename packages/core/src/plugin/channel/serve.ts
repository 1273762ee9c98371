import { validate } from "../../config/validate.ts";
import type { Host } from "../host.ts";
import type { CallInput, CallName, CallOutput, Channel, EventData, EventName } from "./definition.ts";
import {
  asJson,
  type Call,
  decodeFrame,
  encodeFrame,
  type Notice,
  type Outcome,
  V1_EVENT,
  type V1Frame,
  V2_RPC,
} from "./wire.ts";

export interface Emitter<C extends Channel> {
  /** Events arrive in the order sent. Never rejects: there may be no TUI at all. */
  emit<Name extends EventName<C>>(name: Name, data: EventData<C, Name>): Promise<void>;
}

/** What a handler throws, the TUI's call rejects with. `caller` reaches the calling TUI alone, even after the call. */
export type Handlers<C extends Channel> = {
  [Name in CallName<C>]: (
    input: CallInput<C, Name>,
    caller: Emitter<C>,
  ) => CallOutput<C, Name> | Promise<CallOutput<C, Name>>;
};

type Answer = (call: Call) => Promise<Outcome>;
type Send = (notice: Notice) => Promise<unknown>;
type Native<Version> = Extract<Host["native"], { version: Version }>;

/** Answers the calls of this project's TUIs. The emitter that it returns reaches all of them. */
export async function serveChannel<C extends Channel>(
  host: Pick<Host, "directory" | "native">,
  channel: C,
  handlers: Handlers<C>,
): Promise<Emitter<C>> {
  const { directory, native } = host;
  const send = native.version === 1 ? listenV1(native, channel.id, answer) : await listenV2(native, channel.id, answer);
  let sent = Promise.resolve();
  return emitter();

  function emitter(to?: string): Emitter<C> {
    const ignore = (): void => {};
    return {
      emit(name, data) {
        sent = sent.then(() => send({ to, directory, name, data })).then(ignore, ignore);
        return sent;
      },
    };
  }

  async function answer({ from, name, input }: Call): Promise<Outcome> {
    const schema = channel.calls[name]?.input;
    if (!schema) return { error: `${channel.id} has no call "${name}". Restart opencode if the plugin was updated.` };
    const checked = validate(schema, input);
    if (checked.problem !== undefined) return { error: `${channel.id} refused "${name}": ${checked.problem}` };
    try {
      return { value: await handlers[name as CallName<C>](checked.value as CallInput<C, CallName<C>>, emitter(from)) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }
}

function listenV1({ input, addHooks }: Native<1>, id: string, answer: Answer): Send {
  const publish = (frame: V1Frame): Promise<unknown> => input.client.tui.publish({ body: encodeFrame(id, frame) });
  addHooks({
    async event({ event }) {
      const frame = event.type === V1_EVENT ? decodeFrame(id, event.properties.command) : undefined;
      if (frame?.kind !== "call") return;
      answer(frame.call)
        .then((outcome) => publish({ kind: "outcome", ticket: frame.ticket, outcome }))
        .catch(() => {});
    },
  });
  return (notice) => publish({ kind: "notice", notice });
}

async function listenV2({ context }: Native<2>, id: string, answer: Answer): Promise<Send> {
  const { events } = await context.rpc.register(
    { id, ...V2_RPC },
    { call: async (call) => asJson(await answer(call as Call)) },
  );
  return (notice) => events.emit("notice", asJson(notice));
}
