import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { endOrphans, OWNER_VARIABLE } from "opencode-plugin-core/client";
import { UserError } from "../user-error.ts";

const KEPT_OUTPUT = 2000;

/** Runs the user's saved command in a new worktree, through the platform's shell. */
export async function runSetupCommand(command: string, cwd: string, root: string, signal: AbortSignal): Promise<void> {
  const owner = randomUUID();
  const env = { ...process.env, PWD: cwd, OPENCODE_COMPANION_ROOT: root, [OWNER_VARIABLE]: owner };
  const child = spawn(command, { cwd, env, signal, shell: true, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  try {
    const [code, signalName] = await once(child, "exit");
    if (code === 0) return;
    await endOrphans(owner);
    throw new UserError(
      `The worktree setup command \`${command}\` ended with ${code ?? signalName}.\n${output}`.trim(),
    );
  } finally {
    if (signal.aborted) await endOrphans(owner);
    child.stdout.destroy();
    child.stderr.destroy();
  }
}
