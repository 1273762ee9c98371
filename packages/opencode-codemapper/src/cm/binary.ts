import os from "node:os";
import path from "node:path";
import which from "which";
import type { EngineChoice } from "./choice.ts";

/** The `cm` program to use, or nothing for the built-in engine. */
export function findCm(choice: EngineChoice | undefined): string | undefined {
  const configured = process.env.CODEMAPPER_BIN?.trim();
  if (choice === "builtin" || (!choice && !configured)) return undefined;
  const candidates = configured ? [configured] : ["cm", path.join(os.homedir(), ".local", "bin", "cm")];
  const found = candidates.map((candidate) => which.sync(candidate, { nothrow: true })).find(Boolean);
  if (found) return path.resolve(found);
  throw new Error(
    configured
      ? `CODEMAPPER_BIN is ${configured}, which is not a program. Correct it, or unset it to use the built-in engine.`
      : 'The engine is "cm", but CODEMAPPER_BIN is not set and there is no cm on PATH or in ~/.local/bin.',
  );
}
