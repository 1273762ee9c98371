/** A problem that the user can fix. Its message names the cause and the fix, ready to print. */
export class OpencodeError extends Error {
  override name = "OpencodeError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
