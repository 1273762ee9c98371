export const namespaces = ["tools", "agents", "skills"] as const;
export type Namespace = (typeof namespaces)[number];
export type Names = Partial<Record<Namespace, string[]>>;

export interface ScriptCall {
  namespace: Namespace;
  name: string;
  args: unknown[];
}

export interface ScriptError {
  message: string;
  line?: number;
}

/** `value` is already rendered, and absent when the script returned nothing. */
export type Ending = { value?: string } | { error: ScriptError };

export type Reply = { id: number; value?: unknown; error?: string };

export type FromGuest =
  ({ type: "call"; id: number } & ScriptCall) | { type: "log"; text: string } | { type: "end"; ending: Ending };

export type FromWorker = FromGuest | { type: "uses"; namespaces: Namespace[] };

export type ToWorker =
  | { type: "run"; code: string; context: Record<string, string> }
  | { type: "names"; names: Names }
  | { type: "reply"; json: string };

/** Slots of the Int32Array that the host and the worker share. */
export const STOP = 0;
/** Counts up when the guest starts and when it stops computing, so it is odd while the guest is busy. */
export const TURN = 1;

/** The file name that the script has in stack traces. */
export const SCRIPT_FILE = "script";

export const urlParts = [
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;
