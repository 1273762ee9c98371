import { execFile } from "node:child_process";
import { UserError } from "../user-error.ts";

const MAX_OUTPUT_MB = 256;

export interface GitOptions {
  input?: string;
  /** An index file to use in place of the repository's. */
  index?: string;
  env?: NodeJS.ProcessEnv;
}

class GitError extends UserError {}

export function gitBytes(cwd: string, args: string[], { input, index, env }: GitOptions = {}): Promise<Buffer> {
  const options = {
    cwd,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", ...(index && { GIT_INDEX_FILE: index }), ...env },
    encoding: "buffer",
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
    windowsHide: true,
  } as const;
  return new Promise((resolve, reject) => {
    const child = execFile("git", args, options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === "ENOENT")
        reject(new UserError("git is not on the PATH. Install it: https://git-scm.com"));
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") {
        reject(
          new UserError(
            `The change is over ${MAX_OUTPUT_MB} MB. Narrow it with --path, or have git ignore its largest files.`,
          ),
        );
      } else reject(new GitError(`git ${args[0]} failed: ${String(stderr).trim() || `exit code ${error.code}`}`));
    });
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** git's output without its last newline. */
export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return String(await gitBytes(cwd, args, options)).replace(/\n$/, "");
}

/** For `catch` on a command whose failure is an answer. A missing git still throws. */
export function asAbsent(error: unknown): undefined {
  if (error instanceof GitError) return undefined;
  throw error;
}

export const splitNul = (output: string): string[] => output.split("\0").filter(Boolean);
export const joinNul = (records: string[]): string => records.map((record) => `${record}\0`).join("");

export const emptyTree = (cwd: string): Promise<string> => git(cwd, ["hash-object", "-t", "tree", "--stdin"]);

/** The paths that differ between two commits or trees. */
export async function pathsBetween(cwd: string, from: string, to: string, ...filters: string[]): Promise<string[]> {
  return splitNul(await git(cwd, ["diff-tree", "-r", "-z", "--name-only", ...filters, from, to]));
}
