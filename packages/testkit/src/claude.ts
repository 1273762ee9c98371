import { writeFileSync } from "node:fs";
import path from "node:path";
import { hostBin } from "./binaries.ts";
import { type ScriptedModel, startModel } from "./model.ts";
import { openTerminal, type Terminal, type TerminalOptions } from "./terminal.ts";
import type { ExecOptions, Exit, World } from "./world.ts";

export interface ClaudeTerminal extends Terminal {
  /** Types a prompt or a slash command, and sends it. */
  submit(text: string): Promise<void>;
}

/** The real Claude Code in a world's home. It has a scripted model of its own, so its turns can be counted. */
export interface Claude {
  model: ScriptedModel;
  /** `claude ARGS`, such as `plugin install NAME` or `-p PROMPT`. */
  exec(args: string[], options: ExecOptions): Promise<Exit>;
  /** The interactive program, once it is ready for a prompt. */
  open(args: string[], options: TerminalOptions): Promise<ClaudeTerminal>;
  close(): Promise<void>;
}

export async function startClaude(world: World): Promise<Claude> {
  const model = await startModel();
  const bin = hostBin("claude");
  const env = {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_AUTH_TOKEN: "none",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  };
  return {
    model,
    exec: (args, options) => world.exec(bin, args, { ...options, env: { ...env, ...options.env } }),
    async open(args, options) {
      const firstRunDone = {
        hasCompletedOnboarding: true,
        projects: { [options.cwd]: { hasTrustDialogAccepted: true } },
      };
      writeFileSync(path.join(world.home, ".claude.json"), JSON.stringify(firstRunDone));
      const terminal = openTerminal(world, [bin, ...args], { ...options, env: { ...env, ...options.env } });
      await terminal.waitFor("❯");
      return {
        ...terminal,
        async submit(text) {
          await terminal.type(text);
          await terminal.waitFor(text.slice(-20));
          await terminal.press("Enter");
        },
      };
    },
    close: model.close,
  };
}
