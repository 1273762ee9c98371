import { READ_ONLY_TOOLS, type Rule, rulesFor } from "opencode-plugin-core/plugin";
import { THREAD_MARK } from "../prefix/prefixes.ts";

const CHECKED = [...READ_ONLY_TOOLS, "external_directory"];

/** Matches what `*` does, but a deny of `*` would take the tool out of the request and so change its prefix. */
const ANYTHING = "**";

/**
 * The parent's own rules, then each "ask" that a reading tool can meet as a "deny": a permission prompt would open in
 * the main session, behind the answer. `effective` is all that is in force for the parent.
 */
export function childRules(own: Rule[], effective: Rule[]): Rule[] {
  const neverAsking = CHECKED.flatMap((permission) => {
    const rules = [{ permission, pattern: "*", action: "ask" } as const, ...rulesFor(effective, permission)];
    const inForce = rules.slice(rules.findLastIndex(({ pattern }) => pattern === "*"));
    return inForce.some(({ action }) => action === "ask") ? inForce.map(denyingForAsk) : [];
  });
  // The step limit ends a loop; this check would ask.
  const loops: Rule = { permission: "doom_loop", pattern: "*", action: "allow" };
  return [...own, ...neverAsking, loops, { permission: THREAD_MARK, pattern: "*", action: "deny" }];
}

function denyingForAsk(rule: Rule): Rule {
  if (rule.action !== "ask") return rule;
  return { ...rule, pattern: rule.pattern === "*" ? ANYTHING : rule.pattern, action: "deny" };
}
