import type { Job } from "../jobs/job.ts";
import { count } from "../render/units.ts";
import type { Answer, Failure } from "./ask-reviewer.ts";
import { mergeFindings } from "./merge-findings.ts";
import type { Coverage, Split } from "./parts.ts";
import type { Finding, Verdict } from "./reply.ts";

/** One model's answer on one part. */
export interface Sitting {
  /** The model in a panel, the part in a review of several, or neither. */
  who: string;
  part: number;
  answer: Answer;
}

export interface Conclusion extends Pick<Job, "status" | "error"> {
  verdict?: Verdict;
  findings: Finding[];
  coverage: Coverage;
}

export const OVER_CAP = "over the cap";

export const attributed = (who: string, text: string): string => (who ? `${who}: ${text}` : text);

/** Any FIX FIRST or critical finding decides. SHIP needs every model's answer on every part, none over the cap. */
export function conclude(sittings: Sitting[], split: Split): Conclusion {
  const replies = sittings.flatMap(({ answer }) => ("reply" in answer ? answer.reply : []));
  const failures = sittings.flatMap(({ who, answer }) => ("reply" in answer ? [] : { who, ...answer }));
  const gaps = describeFailures(failures);
  if (split.overCap.length) {
    gaps.push(
      `The diff is over the cap of ${count(split.parts.length, "part")}, which left ${count(split.overCap.length, "file")} unreviewed. Narrow it with --path, or raise maxParts.`,
    );
  }
  const objection = replies.some(
    ({ verdict, findings }) => verdict === "FIX FIRST" || findings.some(({ severity }) => severity === "critical"),
  );
  const cancelled = failures.some(({ status }) => status === "cancelled");
  const verdict = objection ? "FIX FIRST" : gaps.length ? undefined : "SHIP";
  return {
    status: cancelled ? "cancelled" : verdict ? "completed" : (failures[0]?.status ?? "failed"),
    verdict,
    findings: mergeFindings(replies.flatMap(({ findings }) => findings)),
    coverage: coverageOf(sittings, split),
    error: gaps.join("\n") || undefined,
  };
}

/** One line for each cause, however many sittings it ended. */
function describeFailures(failures: (Failure & { who: string })[]): string[] {
  return [...new Set(failures.map(({ problem }) => problem))].map((cause) => {
    const victims = failures.filter(({ problem }) => problem === cause).map(({ who }) => who);
    return attributed(victims.join(", "), cause);
  });
}

function coverageOf(sittings: Sitting[], { parts, leftOut, overCap }: Split): Coverage {
  const missed = new Map<string, string>();
  for (const [index, { files }] of parts.entries()) {
    if (sittings.some(({ part, answer }) => part === index && "reply" in answer)) continue;
    for (const file of files) missed.set(file, "its review failed");
  }
  for (const file of overCap) missed.set(file, OVER_CAP);
  return {
    reviewed: [...new Set(parts.flatMap(({ files }) => files))].filter((file) => !missed.has(file)),
    leftOut: [...leftOut, ...[...missed].map(([file, reason]) => ({ file, reason }))],
    parts: parts.length,
  };
}
