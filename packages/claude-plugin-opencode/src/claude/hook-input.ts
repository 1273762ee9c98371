/** What Claude Code writes to a hook's stdin, as far as we read it. */
export interface HookInput {
  hook_event_name: "UserPromptExpansion" | "PostToolUse" | "Stop";
  session_id: string;
  cwd: string;
  prompt_id?: string;
  transcript_path?: string;
  /** Such as `opencode:review`. */
  command_name?: string;
  command_args?: string;
  tool_response?: unknown;
  /** True when Claude stops after a turn that a Stop hook asked for. */
  stop_hook_active?: boolean;
}

/** A minute under the `timeout` in hooks/hooks.json, so that we stop waiting before Claude Code ends the hook. */
export const MAX_HOOK_WAIT_MS = 14 * 60 * 1000;

export const commandOf = ({ command_name = "" }: HookInput): string => command_name.replace(/^opencode:/, "");
