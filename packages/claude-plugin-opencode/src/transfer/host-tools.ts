import type { Fields } from "opencode-plugin-core/client";
import type { Call } from "./claude-transcript.ts";

const SAME_TOOLS = ["Read", "Write", "Edit", "Grep", "Glob", "WebFetch"];
const ARGUMENTS = new Map([
  ["old_string", "oldString"],
  ["new_string", "newString"],
  ["replace_all", "replaceAll"],
  ["glob", "include"],
]);

/** A model imitates the calls in its history, so those that opencode has too get opencode's names. */
export function asHostCall({ tool, input }: Call, major: 1 | 2): { name: string; input: Fields } {
  if (tool === "Bash") return { name: major === 1 ? "bash" : "shell", input };
  if (!SAME_TOOLS.includes(tool)) return { name: tool, input };
  const rename = (key: string): string =>
    key === "file_path" ? (major === 1 ? "filePath" : "path") : (ARGUMENTS.get(key) ?? key);
  return {
    name: tool.toLowerCase(),
    input: Object.fromEntries(Object.entries(input).map(([key, value]) => [rename(key), value])),
  };
}
