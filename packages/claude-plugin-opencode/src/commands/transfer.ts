import { existsSync, readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { requireRoot } from "../git/find-root.ts";
import { connect } from "../opencode/index.ts";
import { count } from "../render/units.ts";
import { transfer as importTranscript } from "../transfer/index.ts";
import { UserError } from "../user-error.ts";
import type { Caller, Run } from "./command.ts";

export const transfer: Run = async ({ flags }, caller) => {
  const directory = requireRoot(caller.cwd);
  // No shell has expanded what was typed after a slash command.
  const source = flags.source?.replace(/^~(?=[\\/])/, () => os.homedir());
  const transcriptPath = source ? path.resolve(caller.cwd, source) : (caller.transcriptPath ?? findTranscript(caller));
  if (!transcriptPath)
    throw new UserError("Outside Claude Code, transfer needs --source FILE, a transcript in ~/.claude/projects.");
  if (!existsSync(transcriptPath)) {
    throw new UserError(
      source ? `There is no file ${transcriptPath}.` : "This conversation has nothing to carry over yet.",
    );
  }
  const opencode = await connect({ directory, env: process.env, server: !flags["no-server"] });
  const moved = await importTranscript(opencode, { transcriptPath, directory }).finally(() => opencode.close());
  const carried = `${count(moved.messages, "message")} and ${count(moved.toolCalls, "tool call")}`;
  return {
    json: moved,
    text: () =>
      `Carried ${carried} into opencode. Continue in ${directory} with:\n  opencode --session ${moved.sessionId}`,
  };
};

/** Claude's shell knows its session, but not where the transcript is. */
function findTranscript({ claudeSession }: Caller): string | undefined {
  const projects = path.join(process.env.CLAUDE_CONFIG_DIR ?? path.join(os.homedir(), ".claude"), "projects");
  if (!claudeSession || !existsSync(projects)) return undefined;
  return readdirSync(projects)
    .map((project) => path.join(projects, project, `${claudeSession}.jsonl`))
    .find((file) => existsSync(file));
}
