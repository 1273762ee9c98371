import { execFile } from "node:child_process";
import { homedir } from "node:os";
import path from "node:path";
import { limits } from "../limits.ts";

/** Runs the ripgrep that opencode itself uses: the one on the PATH, or else the one it downloaded. */
export function ripgrep(args: string[], cwd: string, signal: AbortSignal): Promise<string[]> {
  const downloads = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "opencode", "bin");
  const env = { ...process.env, PATH: `${process.env.PATH}${path.delimiter}${downloads}` };
  return new Promise((resolve, reject) => {
    execFile(
      "rg",
      ["--no-config", "--no-messages", ...args],
      { cwd, env, signal, maxBuffer: limits.resultBytes },
      (error, stdout) => {
        // 1 is no match, and 2 is a file that could not be opened, which the host's own search passes over too.
        if (!error || error.code === 1 || error.code === 2) resolve(stdout.split("\n").filter(Boolean));
        else
          reject(
            new Error(
              `opencode cut the results, and ripgrep could not complete them (${error.code}). Narrow the search.`,
            ),
          );
      },
    );
  });
}
