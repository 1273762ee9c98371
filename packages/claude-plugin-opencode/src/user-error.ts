import { nearest } from "opencode-plugin-core/client";

/** A problem whose message holds its cause and its fix, ready to print. */
export class UserError extends Error {
  override name = "UserError";
}

/** An error for a mistyped word that ends with the nearest valid ones. */
export function mistyped(problem: string, word: string, valid: string[]): UserError {
  const near = nearest(word, valid);
  return new UserError(near.length ? `${problem} Nearest: ${near.join(", ")}.` : problem);
}
