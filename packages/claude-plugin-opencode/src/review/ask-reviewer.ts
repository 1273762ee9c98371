import type { TurnRequest } from "opencode-plugin-core/client";
import type { JobStatus } from "../jobs/job.ts";
import type { Opencode } from "../opencode/index.ts";
import { repairPrompt } from "./prompts.ts";
import { parseReply, type Reply } from "./reply.ts";

export interface Failure {
  status: Exclude<JobStatus, "running" | "completed">;
  problem: string;
  /** Whatever the reviewer said. */
  raw: string;
}

export type Answer = { reply: Reply } | Failure;

/** One read-only turn, and a second in the same session if the answer cannot be read. */
export async function askReviewer(
  runTurn: Opencode["runTurn"],
  request: Omit<TurnRequest, "directory">,
): Promise<Answer> {
  let turn = { ...request, readOnly: true };
  const said: string[] = [];
  for (let attempt = 1; ; attempt++) {
    const { status, error, text, finalText, sessionId } = await runTurn(turn);
    if (text.trim() && text !== said[0]) said.push(text);
    const raw = said.join("\n\n");
    if (status !== "completed") return { status, problem: error?.message ?? status, raw };
    const parsed = parseReply(finalText);
    if ("reply" in parsed) return parsed;
    if (attempt === 2)
      return {
        status: "failed",
        problem: `The answer could not be used, even when asked again: ${parsed.problem}.`,
        raw,
      };
    turn = { ...turn, sessionId, prompt: repairPrompt(parsed.problem) };
  }
}
