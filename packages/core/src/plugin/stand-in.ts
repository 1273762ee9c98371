import type { Rule } from "../permission/rules.ts";
import type { SessionInfo } from "./sessions.ts";

/** A permission that no tool has. Rules are the one thing that both hosts store on a session for a plugin. */
const STANDS_IN_FOR = "stands_in_for";

/** Marks a session that only makes tool calls for another, as the one behind a script does. */
export const standsInFor = (sessionId: string): Rule => ({
  permission: STANDS_IN_FOR,
  pattern: sessionId,
  action: "deny",
});

/** The session whose conversation led to a call made in this one. */
export const principalOf = ({ id, rules }: SessionInfo): string =>
  rules.findLast(({ permission }) => permission === STANDS_IN_FOR)?.pattern ?? id;
