import type { Args, ToolResult } from "../driver/driver.ts";
import type { Tool } from "./tool.ts";
import { checkSize, incomplete, wholeText } from "./whole-text.ts";

export async function shell(tool: Tool, args: Args): Promise<{ output: string; exitCode: number }> {
  if (args.background) throw new Error("A background command would end with the script. Call the tool directly.");
  const result = await tool.call(args);
  const { exit, signal, truncated } = result.metadata;
  if (typeof exit !== "number" || result.metadata.timeout)
    throw new Error(
      `The command did not run to its end${signal ? ` (${signal})` : ""}. Its last output:\n${result.text.slice(-1000)}`,
    );
  if (truncated && !result.cut) throw incomplete("the output", "Make the command print less.");
  const text = await wholeText(result);
  return { output: withMissedEnd(text === "(no output)" ? "" : text, result), exitCode: exit };
}

/** `wholeText` has checked that no hook changed a cut output. One that was not cut must match the host's own preview. */
function withMissedEnd(output: string, { printed, cut, metadata }: ToolResult): string {
  if (!printed || printed.length <= output.length) return output;
  const preview = String(metadata.output).replace(/^(\.{3}\n\n|\(no output\)$)/, "");
  if (!cut && !(printed.startsWith(output) && output.endsWith(preview))) return output;
  checkSize(printed.length);
  return printed;
}
