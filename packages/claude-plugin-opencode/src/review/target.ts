import { realpathSync } from "node:fs";
import path from "node:path";
import type { Flags } from "../arguments/flags.ts";
import { asAbsent, emptyTree, git } from "../git/git.ts";
import { mistyped, UserError } from "../user-error.ts";

/** The two sides of a review. */
export interface Target {
  label: string;
  /** A commit or tree. */
  from: string;
  to: "disk" | "index" | { commit: string };
  pathspecs: string[];
}

export async function resolveTarget(root: string, cwd: string, flags: Flags): Promise<Target> {
  const pathspecs = (flags.path ?? []).map((typed) => toPathspec(root, cwd, typed));
  const within = pathspecs.length ? ` in ${pathspecs.join(", ")}` : "";
  if (flags.commit) {
    const commit = await resolveCommit(root, "--commit", flags.commit);
    const from = (await findCommit(root, `${commit}^`)) ?? (await beforeFirstCommit(root, commit));
    return { label: `commit ${commit.slice(0, 8)}${within}`, from, to: { commit }, pathspecs };
  }
  const to = flags.staged ? "index" : "disk";
  if (flags.base) {
    const base = await resolveCommit(root, "--base", flags.base);
    const from = await git(root, ["merge-base", base, "HEAD"]).catch(asAbsent);
    if (!from) {
      throw new UserError(
        `${flags.base} and HEAD have no commit in common. In a shallow clone, run \`git fetch --unshallow\`.`,
      );
    }
    const what = flags.staged ? "committed and staged changes" : "changes";
    return { label: `${what} since ${flags.base}${within}`, from, to, pathspecs };
  }
  const from = (await findCommit(root, "HEAD")) ?? (await emptyTree(root));
  return { label: `${flags.staged ? "staged" : "uncommitted"} changes${within}`, from, to, pathspecs };
}

/** A path that matches no file would otherwise pass for a clean tree. */
export async function checkPaths(root: string, { from, pathspecs }: Target): Promise<void> {
  for (const pathspec of pathspecs) {
    const known = await git(root, [
      "ls-files",
      "--cached",
      "--others",
      "--exclude-standard",
      `--with-tree=${from}`,
      "--",
      pathspec,
    ]);
    if (!known) throw new UserError(`--path ${pathspec} matches no file of the repository.`);
  }
}

function findCommit(root: string, revision: string): Promise<string | undefined> {
  return git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]).catch(asAbsent);
}

async function resolveCommit(root: string, flag: string, revision: string): Promise<string> {
  const commit = await findCommit(root, revision);
  if (commit) return commit;
  const refs = (await git(root, ["for-each-ref", "--format=%(refname:short)"])).split("\n").filter(Boolean);
  throw mistyped(`${flag} expects a branch, tag or commit, got "${revision}".`, revision, refs);
}

/** A shallow clone hides a commit's parent, and the whole tree would look new. */
async function beforeFirstCommit(root: string, commit: string): Promise<string> {
  if (/^tree \w+\nparent /.test(await git(root, ["cat-file", "commit", commit]))) {
    throw new UserError(`This shallow clone lacks the parent of ${commit.slice(0, 8)}. Run \`git fetch --deepen=1\`.`);
  }
  return emptyTree(root);
}

function toPathspec(root: string, cwd: string, typed: string): string {
  const relative = path.relative(root, realPath(path.resolve(cwd, typed)));
  if (relative.split(path.sep)[0] === ".." || path.isAbsolute(relative)) {
    throw new UserError(`--path ${typed} is outside the repository at ${root}.`);
  }
  return relative.replaceAll(path.sep, "/") || ".";
}

/** Resolves the links among the folders of a path that may be a pattern, or deleted. */
function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file === path.dirname(file) ? file : path.join(realPath(path.dirname(file)), path.basename(file));
  }
}
