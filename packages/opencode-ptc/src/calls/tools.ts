import type { Args, ToolResult } from "../driver/driver.ts";
import { edit, write } from "../results/change.ts";
import { read } from "../results/read.ts";
import { glob, grep } from "../results/search.ts";
import { shell } from "../results/shell.ts";
import { hasParameter, type Tool } from "../results/tool.ts";
import { wholeText } from "../results/whole-text.ts";

interface Shape {
  /** The result's TypeScript type, for the listing. */
  returns: string;
  /** Arguments that only one host knows, and that are harmless or made to work on the other. */
  portable?: string[];
  changesFiles?: boolean;
  run(tool: Tool, args: Args): Promise<unknown>;
}

const SHELL: Shape = {
  returns: "{ output: string; exitCode: number }",
  portable: ["description", "background"],
  run: shell,
};
const EDIT: Shape = { returns: "string", changesFiles: true, run: edit };

/** opencode's own tools. They are made for a model's eyes, and so need reshaping for a program. */
export const shapes = new Map<string, Shape>([
  ["read", { returns: "string", run: read }],
  ["grep", { returns: "string", portable: ["literal", "caseSensitive", "limit"], run: grep }],
  ["glob", { returns: "string[]", portable: ["hidden", "limit"], run: glob }],
  ["bash", SHELL],
  ["shell", SHELL],
  ["write", { returns: "string", changesFiles: true, run: write }],
  ["edit", EDIT],
  ["patch", EDIT],
  ["apply_patch", EDIT],
]);

export async function callTool(tool: Tool, given: unknown = {}): Promise<unknown> {
  const parameters = `{ ${Object.keys(tool.spec.input.properties ?? {}).join(", ")} }`;
  if (typeof given !== "object" || Array.isArray(given))
    throw new Error(`Expected an object, ${parameters}, but got ${JSON.stringify(given).slice(0, 80)}.`);
  const args = adapt(tool, given as Args);
  const shape = shapes.get(tool.spec.name);
  if (!shape) return plainValue(await tool.call(args));
  // The hosts would ignore it, and so run a command given `cwd` in another folder than the script means.
  const unknown = Object.keys(args).find((name) => !hasParameter(tool.spec, name) && !shape.portable?.includes(name));
  if (unknown) throw new Error(`There is no argument "${unknown}". Expected ${parameters}.`);
  return shape.run(tool, args);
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
