import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { decode } from "../../index/source-file.ts";

const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
const NO_BLOB = /^0+$/;

export interface Changes {
  /** What the working tree was compared with, as the user would name it. */
  base: string;
  /** Each changed file, with the id of its earlier content unless it is new. */
  files: Map<string, string | undefined>;
}

async function git(root: string, args: string[], input = ""): Promise<Buffer> {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0" };
  const running = promisify(execFile)("git", args, {
    cwd: root,
    env,
    encoding: "buffer",
    maxBuffer: 2 ** 30,
    windowsHide: true,
  });
  running.child.stdin?.on("error", () => {}).end(input);
  try {
    return (await running).stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: Buffer };
    throw new Error(`impact needs git and a repository: ${stderr?.toString().trim() || message}`);
  }
}

const gitLine = (root: string, ...args: string[]): Promise<string | undefined> =>
  git(root, args).then(
    (output) => output.toString().trim(),
    () => undefined,
  );

const commitOf = (root: string, ref: string): Promise<string | undefined> =>
  gitLine(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);

/** What the working tree changed since it left `base`. With none: what is uncommitted, or else the branch's work. */
export async function findChanges(
  root: string,
  base: string | undefined,
  matters: (file: string) => boolean,
): Promise<Changes> {
  if (base) return changesSince(root, base);
  if (!(await commitOf(root, "HEAD"))) {
    const files = await listFiles(root, "--cached");
    return { base: "no commit", files: new Map(files.map((file) => [file, undefined])) };
  }
  const uncommitted = await changesSince(root, "HEAD");
  if ([...uncommitted.files.keys()].some(matters)) return uncommitted;
  for (const branch of DEFAULT_BRANCHES) if (await commitOf(root, branch)) return changesSince(root, branch);
  return uncommitted;
}

async function changesSince(root: string, base: string): Promise<Changes> {
  const untracked = await listFiles(root);
  const commit = await commitOf(root, base);
  if (!commit) throw new Error(`base must be a branch, tag or commit, but git knows no "${base}".`);
  const fork = (await gitLine(root, "merge-base", commit, "HEAD")) ?? commit;
  const diff = await git(root, [
    "diff",
    "--raw",
    "-z",
    "--no-renames",
    "--no-abbrev",
    "--relative",
    "--ignore-submodules",
    fork,
    "--",
  ]);
  const files = new Map<string, string | undefined>(untracked.map((file) => [file, undefined]));
  for (const [, blob = "", file = ""] of diff.toString().matchAll(/:\d+ \d+ (\w+) \w+ \w+\0([^\0]+)\0/g)) {
    files.set(file, NO_BLOB.test(blob) ? undefined : blob);
  }
  return { base, files };
}

async function listFiles(root: string, ...more: string[]): Promise<string[]> {
  const output = await git(root, ["ls-files", "-z", "--others", "--exclude-standard", ...more]);
  return output.toString().split("\0").filter(Boolean);
}

/** The text of each blob, by its id. */
export async function readBlobs(root: string, ids: string[]): Promise<Map<string, string>> {
  const output = await git(root, ["cat-file", "--batch=%(objectsize)"], ids.map((id) => `${id}\n`).join(""));
  const texts = new Map<string, string>();
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("utf8", at, start));
    if (Number.isNaN(size)) throw new Error(`git has no content for ${id}. Fetch the base, then try again.`);
    texts.set(id, decode(output.subarray(start, start + size)));
    at = start + size + 1;
  }
  return texts;
}
