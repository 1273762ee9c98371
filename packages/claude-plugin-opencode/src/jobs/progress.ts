import { isAnswered, type TurnProgress } from "opencode-plugin-core/client";
import { oneLine } from "../render/units.ts";
import { type Job, noUsage, type Usage } from "./job.ts";

function totalUsage(turns: TurnProgress[]): Usage {
  const total = noUsage();
  for (const { tokens, cost } of turns) {
    for (const [key, amount] of Object.entries({ ...tokens, cost })) total[key as keyof Usage] += amount;
  }
  return total;
}

export function describeStep(progress: TurnProgress): string {
  const { retry, toolCalls, steps } = progress;
  if (retry) return `retry ${retry.attempt}: ${oneLine(retry.message)}`;
  const call = toolCalls.findLast(({ status }) => status === "running");
  if (!call) return `step ${isAnswered(progress) ? steps : steps + 1}: waiting for the model`;
  const { command, filePath, path, pattern, description } = call.input;
  return oneLine(`step ${steps + 1}: ${call.tool} ${command ?? filePath ?? pattern ?? path ?? description ?? ""}`);
}

/** The fields of a job that its turns so far decide. */
export function progressFields(turns: TurnProgress[]): Partial<Job> {
  const refused = turns.flatMap((turn) => turn.refused);
  const sessionId = turns.find((turn) => turn.sessionId)?.sessionId;
  const model = [...new Set(turns.flatMap((turn) => turn.model ?? []))].join(", ");
  return {
    output: turns.flatMap((turn) => turn.text || []).join("\n\n"),
    usage: totalUsage(turns),
    ...(sessionId && { sessionId }),
    ...(model && { model }),
    ...(refused.length > 0 && { refused }),
  };
}
