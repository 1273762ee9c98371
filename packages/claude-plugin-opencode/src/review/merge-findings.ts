import { type Finding, SEVERITIES } from "./reply.ts";

function worstFirst(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    Number(Boolean(a.unverified)) - Number(Boolean(b.unverified)) ||
    (b.models?.length ?? 0) - (a.models?.length ?? 0) ||
    (b.confidence ?? 0) - (a.confidence ?? 0)
  );
}

function overlap(a: Finding, b: Finding): boolean {
  if (a.file !== b.file || !a.lineStart || !a.lineEnd || !b.lineStart || !b.lineEnd) return false;
  return a.lineStart <= b.lineEnd && b.lineStart <= a.lineEnd;
}

/**
 * Sorts the findings, worst first. Those of different models on the same lines become one, led by the worst;
 * the others keep their words under it, since two models may see two faults in one line.
 */
export function mergeFindings(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const finding of [...findings].sort(worstFirst)) {
    const [model] = finding.models ?? [];
    const leader = model && merged.find((other) => overlap(other, finding) && !other.models?.includes(model));
    if (!leader) merged.push({ ...finding });
    else {
      leader.models = [...(leader.models ?? []), model];
      leader.alsoReported = [...(leader.alsoReported ?? []), finding];
    }
  }
  return merged.sort(worstFirst);
}
