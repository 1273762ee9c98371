import { printable } from "opencode-plugin-core/plugin";
import type { Caller } from "./command.ts";

/** A terminal, CI, or Claude's shell tool. Progress goes to stderr, and Ctrl-C cancels the job. */
export function terminalCaller(): Caller {
  const warn = (message: string): void => console.error(printable(message));
  let shown = "";
  return {
    cwd: process.cwd(),
    prefix: "opencode-companion ",
    claudeSession: process.env.CLAUDE_CODE_SESSION_ID || undefined,
    warn,
    onProgress({ id, status, step = "started" }) {
      if (status !== "running" || step === shown) return;
      shown = step;
      warn(`${id}: ${step}`);
    },
    cancelSignal: "SIGINT",
    readInput: async () => (process.stdin.isTTY ? "" : (await import("node:stream/consumers")).text(process.stdin)),
  };
}
