import { writeFileSync } from "node:fs";
import path from "node:path";
import { asAbsent, git, gitBytes, joinNul, splitNul } from "../git/git.ts";
import { withEmptyIndex } from "../git/scratch-index.ts";

interface Side {
  mode: string;
  blob: string;
}

type Sides = [base?: Side, ours?: Side, theirs?: Side];

/** A three-way merge that touches no file of the working tree. `git merge-tree` does this only from git 2.40 on. */
export function mergeTrees(
  root: string,
  base: string,
  ours: string,
  theirs: string,
): Promise<{ tree: string } | { conflicts: string[] }> {
  return withEmptyIndex(async (index) => {
    await git(root, ["read-tree", "-m", "-i", "--aggressive", base, ours, theirs], { index });
    const unmerged = new Map<string, Sides>();
    for (const record of splitNul(await git(root, ["ls-files", "--unmerged", "-z"], { index }))) {
      const [, mode = "", blob = "", stage, file = ""] = /^(\d+) (\w+) (\d)\t(.*)$/s.exec(record) ?? [];
      const sides = unmerged.get(file) ?? [];
      sides[Number(stage) - 1] = { mode, blob };
      unmerged.set(file, sides);
    }

    const merged: string[] = [];
    const conflicts: string[] = [];
    for (const [file, sides] of unmerged) {
      const isAlsoFolder = [...unmerged.keys()].some((other) => other.startsWith(`${file}/`));
      const result = isAlsoFolder ? undefined : await mergeFile(root, path.dirname(index), sides);
      if (result) merged.push(`${result.mode} ${result.blob}\t${file}`);
      else conflicts.push(file);
    }
    if (conflicts.length) return { conflicts };
    await git(root, ["update-index", "-z", "--index-info"], { index, input: joinNul(merged) });
    return { tree: await git(root, ["write-tree"], { index }) };
  });
}

async function mergeFile(root: string, scratch: string, [base, ours, theirs]: Sides): Promise<Side | undefined> {
  // git leaves a file that one side added unmerged if it took the place of a folder, or its folder that of a file.
  if (!base) return ours && theirs ? undefined : (ours ?? theirs);
  if (!ours || !theirs) return undefined;
  const sides = [ours, base, theirs];
  if (!sides.every(({ mode }) => mode.startsWith("100"))) return undefined;
  const files = await Promise.all(
    sides.map(async ({ blob }, position) => {
      const file = path.join(scratch, `side-${position}`);
      writeFileSync(file, await gitBytes(root, ["cat-file", "blob", blob]));
      return file;
    }),
  );
  if ((await git(root, ["merge-file", "--quiet", ...files]).catch(asAbsent)) === undefined) return undefined;
  const blob = await git(root, ["hash-object", "-w", "--no-filters", files[0] as string]);
  return { mode: ours.mode === base.mode ? theirs.mode : ours.mode, blob };
}
