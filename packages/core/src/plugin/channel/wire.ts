/** `from` identifies one TUI among those that share a server. */
export type Call = { from: string; name: string; input?: unknown };
export type Outcome = { value?: unknown; error?: string };
/** Hosts broadcast every event. One with `to` is for that TUI alone, one without for each TUI in `directory`. */
export type Notice = { to?: string; directory: string; name: string; data?: unknown };

/** v1 has no calls, so a call and its outcome are two broadcasts that share a ticket. */
export type V1Frame =
  | { kind: "call"; ticket: string; call: Call }
  | { kind: "outcome"; ticket: string; outcome: Outcome }
  | { kind: "notice"; notice: Notice };

/** Frames ride on the event that names a TUI command, which both sides may publish. Unknown commands are ignored. */
export const V1_EVENT = "tui.command.execute";

export function encodeFrame(
  channelId: string,
  frame: V1Frame,
): { type: typeof V1_EVENT; properties: { command: string } } {
  return { type: V1_EVENT, properties: { command: `${channelId}:${JSON.stringify(frame)}` } };
}

export function decodeFrame(channelId: string, command: string): V1Frame | undefined {
  if (!command.startsWith(`${channelId}:{`)) return undefined;
  try {
    return JSON.parse(command.slice(channelId.length + 1));
  } catch {
    return undefined;
  }
}

const object = { type: "object" } as const;

export const V2_RPC = {
  methods: { call: { input: object, output: object } },
  events: { notice: { schema: object } },
} as const;

/** v2 refuses `undefined` anywhere in a payload. */
export function asJson<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
