import { git, joinNul } from "../git/git.ts";
import { withIndexCopy } from "../git/scratch-index.ts";
import { isGarbled, readStatus } from "../git/status.ts";
import { UserError } from "../user-error.ts";
import { type FileChange, parseDiff } from "./parse-diff.ts";
import type { Target } from "./target.ts";

export interface LeftOut {
  file: string;
  reason: string;
}

export interface Diff {
  changes: FileChange[];
  leftOut: LeftOut[];
}

/** Spelled out, because each has a git setting that would change the output or run another program. */
const DIFF_OPTIONS = [
  ...["--raw", "--patch", "-z", "--no-abbrev", "--unified=5", "--find-renames", "--no-color"],
  ...["--no-ext-diff", "--no-textconv", "--submodule=short", "--ignore-submodules=dirty"],
];
const DIFF_ENV = {
  GIT_CONFIG_PARAMETERS: `${process.env.GIT_CONFIG_PARAMETERS ?? ""} 'diff.autoRefreshIndex=true'`.trim(),
};

export async function collectDiff(root: string, { from, to, pathspecs }: Target): Promise<Diff> {
  const diff = async (sides: string[], index?: string): Promise<FileChange[]> =>
    parseDiff(await git(root, ["diff", ...DIFF_OPTIONS, ...sides, "--", ...pathspecs], { index, env: DIFF_ENV }));
  if (typeof to === "object") return { changes: await diff([from, to.commit]), leftOut: [] };

  const { untracked, nested, staged, unmerged } = await readStatus(root, pathspecs);
  if (to === "index") {
    if (!unmerged.length) return { changes: await diff(["--cached", from]), leftOut: [] };
    throw new UserError(`Resolve the merge conflicts in ${unmerged.join(", ")} first, or leave out --staged.`);
  }

  const changes = await withIndexCopy(root, async (index) => {
    // An entry without timestamps makes git read the file on disk, so any object id will do and none is written.
    const input = joinNul(untracked.map((file) => `100644 ${from}\t${file}`));
    if (input) await git(root, ["update-index", "-z", "--index-info"], { index, input });
    return diff([from], index);
  });
  const shown = new Set(changes.flatMap(({ file, renamedFrom }) => [file, renamedFrom]));
  const undone = staged.filter((file) => !shown.has(file));
  return {
    changes,
    leftOut: [
      ...nested.map((file) => ({ file, reason: "a repository of its own" })),
      ...untracked
        .filter((file) => !shown.has(file) && isGarbled(file))
        .map((file) => ({ file, reason: "its name is not UTF-8" })),
      ...undone.map((file) => ({ file, reason: "staged, but undone on disk; see --staged" })),
    ],
  };
}
