import type { Rule } from "../../permission/rules.ts";

/** Holds the guard's settings, as JSON. */
export const GUARD_VARIABLE = "OPENCODE_COMPANION_GUARD";
/** An agent that the guard adds and nothing runs. Finding it in the catalog proves that the guard has loaded. */
export const GUARD_AGENT = "companion-guard";
/** Starts a line of stderr that holds a `TurnEvent`. */
export const REPORT_PREFIX = "companion-event ";

export interface GuardSettings {
  /** What to put back in the environment of each command; null unsets. */
  shellEnv: Record<string, string | null>;
  /** Report the events that `opencode run` does not print. */
  report?: boolean;
  /** The rules of every session. Left out, each session's own count. */
  rules?: Rule[];
}
