import { printable } from "opencode-plugin-core/plugin";
import { wordsOfText } from "../arguments/words.ts";
import { dispatch } from "../commands/dispatch.ts";
import { abridge, oneLine } from "../render/units.ts";
import { commandOf, type HookInput, MAX_HOOK_WAIT_MS } from "./hook-input.ts";

type Answer = { continue: false; stopReason: string } | { systemMessage: string };

/** The first Claude Code that gives hooks a `prompt_id`, without which Claude would never hear of a background job. */
const OLDEST_CLAUDE = "2.1.196";
/** The whole answer goes into Claude's context. */
const MAX_ANSWER_LENGTH = 50_000;

/** Runs the command in the hook itself. This answer costs no model turn, and Claude reads it with the next prompt. */
export async function runSlashCommand(input: HookInput): Promise<Answer> {
  if (!input.prompt_id) {
    // Some old releases print nothing for a hook that stops the prompt. Left to run, the command's text has Claude say it.
    return { systemMessage: `The opencode plugin needs Claude Code ${OLDEST_CLAUDE} or later. Run \`claude update\`.` };
  }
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
  // Claude Code puts "Operation stopped by hook:" before the first line, and does not show what was typed.
  const typed = printable(oneLine(`/${input.command_name} ${input.command_args ?? ""}`));
  const shown = abridge(
    output || error || "",
    MAX_ANSWER_LENGTH,
    "run `opencode-companion result ID` in Claude's shell",
  );
  return { continue: false, stopReason: `the plugin answered ${typed}\n\n${shown}` };
}
