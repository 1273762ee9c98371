import { stat } from "node:fs/promises";
import path from "node:path";
import { externalName, isExternal, type Naming, readName } from "../permission/read-access.ts";
import { type Rule, rulesFor } from "../permission/rules.ts";
import type { ToolCall } from "./tool.ts";

/** The checks of the host's `read`, built on its general permission check. */
export function readChecks(
  directory: string,
  naming: Naming,
  ask: ToolCall["ask"],
  rules: () => Promise<Rule[]>,
): Pick<ToolCall, "readRules" | "authorizeRead"> {
  return {
    async readRules() {
      const all = await rules();
      return { ...naming, rules: [...rulesFor(all, "read"), ...rulesFor(all, "external_directory")] };
    },
    async authorizeRead(file) {
      const absolute = path.resolve(directory, file);
      if (isExternal(naming, absolute)) {
        const entry = await stat(absolute).catch(() => undefined);
        const folder = entry?.isDirectory() ? absolute : path.dirname(absolute);
        await ask("external_directory", [externalName(folder)], { filepath: absolute, parentDir: folder });
      }
      await ask("read", [readName(naming, absolute)]);
      return absolute;
    },
  };
}
