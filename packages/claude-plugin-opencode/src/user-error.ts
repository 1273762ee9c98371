/** A problem whose message holds its cause and its fix, ready to print. */
export class UserError extends Error {
  override name = "UserError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error for a mistyped word that ends with the nearest valid ones. */
export async function mistyped(problem: string, word: string, valid: string[]): Promise<UserError> {
  const { nearest } = await import("opencode-plugin-core/client");
  const near = nearest(word, valid);
  return new UserError(near.length ? `${problem} Nearest: ${near.join(", ")}.` : problem);
}
