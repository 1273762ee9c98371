import { READ_ONLY_TOOLS, type Rule, rulesFor } from "opencode-plugin-core/plugin";

/** Only the tools that look, and only where the caller may use them without asking. */
export function advisorRules(callerRules: Rule[]): Rule[] {
  const inherited = [...READ_ONLY_TOOLS, "external_directory"].flatMap((permission) =>
    rulesFor(callerRules, permission),
  );
  return [
    { permission: "*", pattern: "*", action: "deny" },
    ...inherited.map((rule): Rule => (rule.action === "ask" ? { ...rule, action: "deny" } : rule)),
  ];
}
