import type { Native } from "opencode-plugin-core/plugin";

export type NativeV1 = Extract<Native, { version: 1 }>;
type HooksV1 = Parameters<NativeV1["addHooks"]>[0];

const TAPPED = [
  "event",
  "chat.params",
  "chat.headers",
  "shell.env",
  "tool.execute.before",
  "tool.execute.after",
] as const;
export type Listener = Required<Pick<HooksV1, (typeof TAPPED)[number]>>;

export interface LiveProvider {
  models: Record<string, object>;
}

export interface Tap {
  /** The host's own records, which only `chat.params` hands over. */
  providers: Map<string, LiveProvider>;
  /** One for each running script. */
  listeners: Set<Listener>;
}

/** The hooks that v1 must have from the start. While no script runs they do next to nothing. */
export function tapHooks(native: Native): Tap {
  const tap: Tap = { providers: new Map(), listeners: new Set() };
  if (native.version !== 1) return tap;
  const { addHooks } = native;
  addHooks({
    "chat.params": async ({ model, provider }) =>
      void tap.providers.set(model.providerID, provider as unknown as LiveProvider),
  });
  for (const name of TAPPED) {
    addHooks({
      async [name](...args: unknown[]) {
        for (const listener of tap.listeners) await Reflect.apply(listener[name], undefined, args);
      },
    });
  }
  return tap;
}
