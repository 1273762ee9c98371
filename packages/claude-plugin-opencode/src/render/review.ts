import type { LeftOut } from "../review/collect-diff.ts";
import { attributed, type Conclusion, type Sitting } from "../review/conclude.ts";
import type { Finding } from "../review/reply.ts";
import { count, firstOf, indent, listing, paragraphs } from "./units.ts";

export function renderReview(label: string, { verdict, findings, coverage }: Conclusion, sittings: Sitting[]): string {
  const { reviewed, leftOut, parts } = coverage;
  const summaries = sittings.flatMap(({ who, answer }) => {
    if (!("reply" in answer)) return [];
    // A part's own SHIP would read as an approval of the whole.
    const opinion = who && parts === 1 && verdict ? `${who} says ${answer.reply.verdict}` : who;
    return attributed(opinion, answer.reply.summary);
  });
  const raw = sittings.map(
    ({ who, answer }) => "raw" in answer && answer.raw && `${attributed(who, "Raw answer:")}\n${indent(answer.raw)}`,
  );
  const split = parts > 1 ? ` in ${parts} parts` : "";
  return paragraphs(
    `${verdict ?? "NO VERDICT"}: ${label}${verdict || findings.length ? `, ${count(findings.length, "finding")}` : ""}`,
    summaries.join("\n"),
    ...findings.map((finding, index) => `${index + 1}. ${renderFinding(finding)}`),
    ...raw,
    reviewed.length > 0 && `Reviewed ${count(reviewed.length, "file")}${split}: ${firstOf(reviewed, 10).join(", ")}`,
    renderLeftOut(leftOut),
  );
}

export function renderNothingToReview(label: string, leftOut: LeftOut[]): string {
  if (leftOut.length) return paragraphs(`Nothing to review: all ${label} were left out.`, renderLeftOut(leftOut));
  return `Nothing to review: found no ${label.replace(/^commit/, "changes in commit")}. For committed work, use --base REF or --commit REF.`;
}

const renderLeftOut = (leftOut: LeftOut[]): string =>
  listing(
    "Left out:",
    leftOut.map(({ file, reason }) => `${file} (${reason})`),
  );

function renderFinding(finding: Finding): string {
  const { severity, title, file, lineStart, lineEnd, confidence, unverified, models = [], alsoReported = [] } = finding;
  const lines = lineStart ? `:${lineStart}${lineEnd && lineEnd !== lineStart ? `-${lineEnd}` : ""}` : "";
  const notes = [
    unverified && `unverified: ${unverified}`,
    confidence !== undefined && `confidence ${confidence}`,
    models.length > 1 ? `${models.join(" and ")} agree` : models[0] && `${models[0]} only`,
  ].filter(Boolean);
  const details = [
    ...explanation(finding),
    ...alsoReported.map((other) => `${other.models?.[0]}: ${[`${other.title}.`, ...explanation(other)].join(" ")}`),
  ];
  const heading = `[${severity}] ${file ? `${file}${lines} ` : ""}${title}${notes.length ? ` (${notes.join("; ")})` : ""}`;
  return [heading, ...details.map((detail) => indent(detail, 3))].join("\n");
}

const explanation = ({ body, recommendation }: Finding): string[] =>
  [body, recommendation && `Fix: ${recommendation}`].filter(Boolean);
