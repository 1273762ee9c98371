import path from "node:path";
import { opencodeConfigDir } from "../../config/folders.ts";
import { readEntries } from "../../config/settings-file.ts";
import { DEFAULT_OUTPUT_LIMIT, type OutputLimit } from "../host.ts";

interface Caps {
  max_lines?: number;
  max_bytes?: number;
}

/** v2 shows plugins no config, so this reads `tool_output` from the same places, the nearest last. */
export function readOutputLimit(directory: string, root: string): OutputLimit {
  const steps = path.relative(root, directory).split(path.sep).filter(Boolean);
  const project = [root, ...steps.map((_, index) => path.join(root, ...steps.slice(0, index + 1)))];
  const folders = [opencodeConfigDir(), process.env.OPENCODE_CONFIG_DIR ?? [], project].flat();
  const files = [...folders, ...project.map((folder) => path.join(folder, ".opencode"))].flatMap((folder) =>
    ["opencode.json", "opencode.jsonc"].map((name) => path.join(folder, name)),
  );
  const caps = [process.env.OPENCODE_CONFIG || [], files].flat().flatMap(capsIn).at(-1);
  return { lines: caps?.max_lines ?? DEFAULT_OUTPUT_LIMIT.lines, bytes: caps?.max_bytes ?? DEFAULT_OUTPUT_LIMIT.bytes };
}

function capsIn(file: string): Caps[] {
  try {
    return (readEntries(file) ?? []).filter(({ key }) => key === "tool_output").map(({ value }) => value as Caps);
  } catch {
    // opencode skips a broken file too, and reports it.
    return [];
  }
}
