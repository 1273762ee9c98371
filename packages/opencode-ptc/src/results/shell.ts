import type { Args } from "../driver/driver.ts";
import type { Tool } from "./tool.ts";
import { incomplete, wholeText } from "./whole-text.ts";

export async function shell(tool: Tool, args: Args): Promise<{ output: string; exitCode: number }> {
  if (args.background) throw new Error("A background command would end with the script. Call the tool directly.");
  const result = await tool.call(args);
  const { exit, signal, truncated } = result.metadata;
  if (typeof exit !== "number" || result.metadata.timeout)
    throw new Error(
      `The command did not run to its end${signal ? ` (${signal})` : ""}. Its last output:\n${result.text.slice(-1000)}`,
    );
  if (truncated && !result.cut) throw incomplete("the output", "Make the command print less.");
  const output = await wholeText(result);
  return { output: output === "(no output)" ? "" : output, exitCode: exit };
}
