import { isUtf8 } from "node:buffer";
import { stat } from "node:fs/promises";
import type { Args } from "../driver/driver.ts";
import { hasParameter, locate, type Tool } from "./tool.ts";
import { readBounded, wholeText } from "./whole-text.ts";

const PATCHED_FILE = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+?)\s*$/gm;

/** The files that a call of `write`, `edit` or the patch tool names. */
export function namedFiles({ filePath, path, patchText }: Args, action?: "Update File"): string[] {
  if (typeof patchText !== "string") return [filePath ?? path].filter((file) => typeof file === "string");
  return [...patchText.matchAll(PATCHED_FILE)].flatMap(([, verb, file = ""]) =>
    verb === (action ?? verb) ? file : [],
  );
}

export async function write(tool: Tool, args: Args): Promise<string> {
  if (namedFiles(args).some((file) => tool.alteredReads.has(locate(tool, file))))
    throw new Error(
      "A plugin's hook changed what was read of this file, so writing it back would lose text. Use edit.",
    );
  return wholeText(await tool.call(args));
}

/** Refuses the edits in which the host would change more than was asked, and say nothing. */
export async function edit(tool: Tool, args: Args): Promise<string> {
  const pattern = /\$[$&`']/.exec(String(args.newString));
  if (pattern && args.replaceAll && hasParameter(tool.spec, "filePath"))
    throw new Error(`With replaceAll, opencode v1 would expand the ${pattern[0]} in newString. Use read and write.`);
  for (const file of namedFiles(args, "Update File")) {
    const absolute = locate(tool, file);
    const entry = await stat(absolute).catch(() => undefined);
    if (entry?.isFile() && !isUtf8(await readBounded(absolute)))
      throw new Error(`${file} is not UTF-8, so an edit would garble it. Convert it with a command.`);
  }
  return wholeText(await tool.call(args));
}
