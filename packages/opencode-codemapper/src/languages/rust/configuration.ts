import type { Project } from "../language.ts";
import { defaultFeatures } from "./crates.ts";

const HOLDS = /^(?:unix|test|debug_assertions|target_has_atomic=.*|\w+="(?:linux|unix|x86_64|64|little|gnu)")$/;

/** Whether a `cfg` predicate holds in a test build for Linux, with the default features of the file's crate. */
export function isConfigured(condition: string, from: string, project: Project): boolean {
  const tokens: string[] = condition.match(/[^(),]+\(?|\)/g) ?? [];
  const predicate = (): boolean => {
    const token = tokens.shift() ?? "";
    if (token.startsWith("feature=")) return defaultFeatures(from, project).has(token.slice(9, -1));
    if (!token.endsWith("(")) return HOLDS.test(token);
    const parts: boolean[] = [];
    while (tokens.length && tokens[0] !== ")") parts.push(predicate());
    tokens.shift();
    return token === "not(" ? !parts[0] : token === "any(" ? parts.some(Boolean) : parts.every(Boolean);
  };
  return predicate();
}
