import { wordsOfText } from "../arguments/words.ts";
import { dispatch } from "../commands/dispatch.ts";
import { commandOf, type HookInput, MAX_HOOK_WAIT_MS } from "./hook-input.ts";

/** Runs the command in the hook itself. This answer costs no model turn, and Claude reads it with the next prompt. */
export async function runSlashCommand(input: HookInput): Promise<{ continue: false; stopReason: string }> {
  const { output, error } = await dispatch(commandOf(input), wordsOfText(input.command_args ?? ""), {
    cwd: input.cwd,
    prefix: "/opencode:",
    claudeSession: input.session_id,
    claudePrompt: input.prompt_id,
    transcriptPath: input.transcript_path,
    maxWaitMs: MAX_HOOK_WAIT_MS,
    // Esc. Claude Code sends the same at its time limit, but we have stopped waiting by then.
    cancelSignal: "SIGTERM",
  });
  // Claude Code puts its own words before the first line.
  return { continue: false, stopReason: `opencode ${commandOf(input)}\n\n${output || error}` };
}
