import { distance } from "fastest-levenshtein";

/** The candidates most like `word`, best first. Those that contain it come before all others. */
export function nearest(word: string, candidates: readonly string[], count = 3): string[] {
  const typed = word.toLowerCase();
  return candidates
    .map((candidate) => {
      const name = candidate.toLowerCase();
      return { candidate, apart: Number(!name.includes(typed)), edits: distance(typed, name) };
    })
    .sort((a, b) => a.apart - b.apart || a.edits - b.edits)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
