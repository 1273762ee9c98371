import type { Args, ToolResult } from "../driver/driver.ts";
import { read } from "../results/read.ts";
import { glob, grep } from "../results/search.ts";
import { shell } from "../results/shell.ts";
import { hasParameter, type Tool } from "../results/tool.ts";
import { wholeText } from "../results/whole-text.ts";

interface Shape {
  /** The result's TypeScript type, for the listing. */
  returns: string;
  run(tool: Tool, args: Args): Promise<unknown>;
}

const SHELL: Shape = { returns: "{ output: string; exitCode: number }", run: shell };

/** The tools whose results are made for a model's eyes, and so need reshaping for a program. */
export const shapes = new Map<string, Shape>([
  ["read", { returns: "string", run: read }],
  ["grep", { returns: "string", run: grep }],
  ["glob", { returns: "string[]", run: glob }],
  ["bash", SHELL],
  ["shell", SHELL],
]);

export async function callTool(tool: Tool, given: unknown = {}): Promise<unknown> {
  if (typeof given !== "object" || Array.isArray(given)) {
    const example = Object.keys(tool.spec.input.properties ?? {}).join(", ");
    throw new Error(`Expected an object, { ${example} }, but got ${JSON.stringify(given).slice(0, 80)}.`);
  }
  const args = adapt(tool, given as Args);
  const shape = shapes.get(tool.spec.name);
  return shape ? shape.run(tool, args) : plainValue(await tool.call(args));
}

const plainValue = (result: ToolResult): unknown => (result.data ? result.data.value : wholeText(result));

/** v1's file tools take `filePath` and v2's take `path`. A script may use either. */
function adapt({ spec }: Tool, given: Args): Args {
  const args = { ...given };
  for (const [from, to] of [
    ["filePath", "path"],
    ["path", "filePath"],
  ] as const) {
    if (!(from in args) || hasParameter(spec, from) || !hasParameter(spec, to)) continue;
    args[to] ??= args[from];
    delete args[from];
  }
  return args;
}
