import type { Plugin } from "@opencode/plugin";
import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import { checkPath, filterGrep } from "./file-access.ts";
import { projectRoot } from "./read-access.ts";
import type { Rule } from "./rules.ts";

// Both hosts' grep ignores the rules of `read`, and their `read` judges a link by its own name. These hooks close both gaps.

/** The rules to hold a session to, or nothing to leave it alone. */
export type GuardedRules = (sessionId: string) => Promise<Rule[] | undefined> | undefined;

const showsContent = (tool: string): boolean => tool === "read" || tool === "grep";

export function readGuardV1({ directory, worktree }: PluginInput, rulesOf: GuardedRules): Hooks {
  const place = { directory, root: projectRoot(directory, worktree), patternBase: worktree };
  return {
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      const rules = showsContent(tool) && (await rulesOf(sessionID));
      if (rules) checkPath(tool, args, rules, place);
    },
    async "tool.execute.after"({ tool, sessionID }, result) {
      const rules = tool === "grep" && (await rulesOf(sessionID));
      if (!rules) return;
      const { text, matches } = filterGrep(result.output, rules, place);
      Object.assign(result, { output: text, metadata: { matches } });
    },
  };
}

export async function readGuardV2(context: Plugin.Context, rulesOf: GuardedRules): Promise<void> {
  const { directory, project } = context.location;
  const place = { directory, root: projectRoot(directory, project.directory), patternBase: directory };
  await context.tool.hook("execute.before", async ({ tool, sessionID, input }) => {
    const rules = showsContent(tool) && (await rulesOf(sessionID));
    if (rules) checkPath(tool, Object(input), rules, place);
  });
  await context.tool.hook("execute.after", async (call) => {
    const rules = call.tool === "grep" && (await rulesOf(call.sessionID));
    if (!rules || call.status !== "completed") return;
    const { content = [] } = call.result;
    const output =
      typeof content === "string" ? [content] : content.map((block) => ("text" in block ? block.text : ""));
    const { text, matches } = filterGrep(output.join("\n"), rules, place);
    call.result = { output: [], content: [{ type: "text", text }], metadata: { matches } };
  });
}
