import type { CliRenderer } from "@opentui/core";
import { writeText } from "tinyclip";

/** Writes to the terminal's clipboard, which works over SSH, and to the system's, which works in any terminal. */
export async function copy(renderer: CliRenderer, text: string): Promise<void> {
  // The renderer sends OSC 52 past tmux, which forbids that by default; sent to tmux itself, it may be allowed.
  if (process.env.TMUX) process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  const sentToTerminal = renderer.copyToClipboardOSC52(text);
  await writeText(text).catch((error: unknown) => {
    if (!sentToTerminal) throw error;
  });
}
