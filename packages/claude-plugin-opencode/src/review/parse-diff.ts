export interface FileChange {
  file: string;
  /** The earlier name of a renamed file. */
  renamedFrom?: string;
  change: "added" | "deleted" | "modified" | "renamed";
  /** git's modes: `000000` for no file, `120000` for a symbolic link, `160000` for a submodule. */
  oldMode: string;
  newMode: string;
  binary: boolean;
  /** From the first `@@` on. */
  hunks: string;
}

const RAW_RECORD = /:(\d+) (\d+) \w+ \w+ ([A-Z])\d*\0([^\0]*)\0/y;
const CHANGES: Record<string, FileChange["change"]> = { A: "added", D: "deleted", R: "renamed" };

/**
 * Reads `git diff --raw --patch -z`. Names come from the raw records, where they are exact, and the patches
 * follow in the same order. Which content is sent depends on that pairing, so a count that is off throws.
 */
export function parseDiff(output: string): FileChange[] {
  const records: { oldMode: string; newMode: string; letter: string; file: string; renamedFrom?: string }[] = [];
  let position = 0;
  for (;;) {
    RAW_RECORD.lastIndex = position;
    const match = RAW_RECORD.exec(output);
    if (!match) break;
    const [, oldMode = "", newMode = "", letter = "", file = ""] = match;
    position = RAW_RECORD.lastIndex;
    if (letter !== "R") records.push({ oldMode, newMode, letter, file });
    else {
      const end = output.indexOf("\0", position);
      records.push({ oldMode, newMode, letter, file: output.slice(position, end), renamedFrom: file });
      position = end + 1;
    }
  }

  const patches = `\n${output.slice(position + 1)}`.split("\ndiff --git ").slice(1);
  // A file that became a link, or the reverse, has two patches: one deletes and one adds.
  const expected = records.length + records.filter(({ letter }) => letter === "T").length;
  if (patches.length !== expected)
    throw new Error(`Expected ${expected} patches from git diff, got ${patches.length}.`);
  let next = 0;
  return records.map(({ letter, ...record }) => {
    const first = next;
    next += letter === "T" ? 2 : 1;
    const own = patches.slice(first, next);
    const hunks = own.flatMap((patch) => /\n(@@ .*)/s.exec(patch)?.[1]?.replace(/\n$/, "") ?? []).join("\n");
    const binary = !hunks && own.some((patch) => patch.includes("\nBinary files "));
    return { ...record, change: CHANGES[letter] ?? "modified", binary, hunks };
  });
}
