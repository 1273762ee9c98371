import { decodeError, decodePart } from "../decode-parts.ts";
import type { TurnEvent } from "../events.ts";
import { fields, parseJson, string } from "../loose-json.ts";

const PART_TYPES = new Map<unknown, string>([
  ["step_start", "step-start"],
  ["step_finish", "step-finish"],
  ["text", "text"],
  ["tool_use", "tool"],
]);

/** One line of `opencode run --format json`. What is unknown, or not JSON, is only a sign of life. */
export function decodeLine(text: string): TurnEvent[] {
  const line = fields(parseJson(text));
  const sessionId = string(line.sessionID);
  const event =
    line.type === "error" ? decodeError(line.error) : decodePart(PART_TYPES.get(line.type) ?? "", fields(line.part));
  return [...(sessionId ? [{ type: "session", sessionId } as const] : []), event ?? { type: "activity" }];
}
