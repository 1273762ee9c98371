/** Too many for dense code. A request that the provider refuses is halved and sent again. */
const CHARACTERS_PER_TOKEN = 4;

/** Room for the system prompt, the tools and the answer. */
const RESERVED_TOKENS = 16_000;

/** The characters of conversation that a model can take. A window of 0 is an unknown one. */
export function roomIn(contextTokens: number): number {
  if (!contextTokens) return Number.POSITIVE_INFINITY;
  return Math.max(contextTokens - RESERVED_TOKENS, contextTokens / 2) * CHARACTERS_PER_TOKEN;
}

/** The newest messages that stay within both limits: how many older ones they leave out, and their size. */
export function fit(sizes: number[], room: number, maxMessages = sizes.length): { skip: number; size: number } {
  let skip = sizes.length;
  let size = 0;
  for (const next of sizes.toReversed().slice(0, maxMessages)) {
    if (size + next > room) break;
    size += next;
    skip--;
  }
  return { skip, size };
}
