import { READ_ONLY_TOOLS, type Rule, rulesFor } from "opencode-plugin-core/plugin";
import { THREAD_MARK } from "../prefix/prefixes.ts";

const READING = [...READ_ONLY_TOOLS, "external_directory"];

/** Matches what `*` does, but a deny of `*` would take the tool out of the request and so change its prefix. */
const ANYTHING = "**";

/**
 * Rules that offer a child the same tools as its parent and let it only read, even when something other than this
 * plugin prompts it. An "ask" becomes a "deny", since the prompt would open in the main session, behind the answer.
 */
export function childRules(parent: Rule[]): Rule[] {
  const firstHiding = parent.findIndex(hidesTool);
  const denials = (firstHiding < 0 ? [] : parent.slice(firstHiding)).map((rule) =>
    hidesTool(rule) ? rule : denial(rule.permission),
  );
  const reading = READING.flatMap((permission) => {
    const rules = [{ permission, pattern: "*", action: "ask" } as const, ...rulesFor(parent, permission)];
    return rules.slice(rules.findLastIndex(({ pattern }) => pattern === "*")).map(denyingForAsk);
  });
  // The step limit ends a loop; this check would ask.
  const loops: Rule = { permission: "doom_loop", pattern: "*", action: "allow" };
  return [denial("*"), ...denials, ...reading, loops, denial(THREAD_MARK)];
}

const denial = (permission: string): Rule => ({ permission, pattern: ANYTHING, action: "deny" });

const hidesTool = ({ pattern, action }: Rule): boolean => pattern === "*" && action === "deny";

function denyingForAsk(rule: Rule): Rule {
  if (rule.action !== "ask") return rule;
  return rule.pattern === "*" ? denial(rule.permission) : { ...rule, action: "deny" };
}
