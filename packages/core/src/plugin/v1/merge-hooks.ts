import type { Hooks } from "@opencode-ai/plugin";

type Hook = (...args: unknown[]) => Promise<void>;

/** v1 takes one function for each hook of a plugin, so several are chained. */
export function mergeHooks(into: Hooks, added: Hooks): void {
  const merged = into as Record<string, Hook | object | undefined>;
  for (const [name, next] of Object.entries(added) as [string, Hook | object][]) {
    const earlier = merged[name];
    if (typeof next !== "function") merged[name] = { ...earlier, ...next };
    else if (typeof earlier !== "function") merged[name] = next;
    else {
      merged[name] = async (...args: unknown[]) => {
        await earlier(...args);
        await next(...args);
      };
    }
  }
}
