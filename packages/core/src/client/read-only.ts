import { decider, READ_ONLY_TOOLS, type Rule, rulesFor } from "../permission/rules.ts";

const ENV_FILES = ["*.env", "*.env.*"];
/** A permission that no tool has. It tells the guard that the session is read-only. */
const MARK: Rule = { permission: "companion_read_only", pattern: "*", action: "deny" };

/**
 * Rules that, put after any others, leave only the tools that read, and those no freer than `agentRules` have them.
 * opencode's grep ignores the rules of `read`, so it stays denied unless the guard is there to filter its hits.
 */
export function readOnlyRules(agentRules: readonly Rule[], guarded: boolean): Rule[] {
  const others = [...READ_ONLY_TOOLS, "external_directory", "doom_loop"].filter(
    (permission) => permission !== "read" && (guarded || permission !== "grep"),
  );
  return [
    { permission: "*", pattern: "*", action: "deny" },
    MARK,
    ...readRules(agentRules),
    ...others.flatMap((permission) => rulesFor(agentRules, permission)),
  ];
}

/** Whether a read-only session may read a file without asking, given its path as the host's patterns see it. */
export function readableFiles(agentRules: readonly Rule[]): (file: string) => boolean {
  const read = decider(readRules(agentRules), "read");
  return (file) => read(file) === "allow";
}

/** The rules of `read`, with `.env` files denied again after each blanket rule that would open them. */
function readRules(agentRules: readonly Rule[]): Rule[] {
  return rulesFor(agentRules, "read").flatMap((rule): Rule[] => {
    if (ENV_FILES.includes(rule.pattern) && rule.action === "ask") return [{ ...rule, action: "deny" }];
    if (!/^\*+$/.test(rule.pattern)) return [rule];
    const denied = ENV_FILES.map((pattern): Rule => ({ ...rule, pattern, action: "deny" }));
    return [rule, ...denied, { ...rule, pattern: "*.env.example" }];
  });
}

export const isReadOnly = (rules: readonly Rule[]): boolean =>
  rules.some(({ permission }) => permission === MARK.permission);

/** What `opencode run` denies on v1 in each session that it creates: the tools that wait for a person. */
export const UNATTENDED_V1: Rule[] = ["question", "plan_enter", "plan_exit"].map((permission) => ({
  permission,
  pattern: "*",
  action: "deny",
}));
