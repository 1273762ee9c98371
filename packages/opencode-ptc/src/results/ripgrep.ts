import { isUtf8 } from "node:buffer";
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import path from "node:path";
import { limits } from "../limits.ts";

/** Runs the ripgrep that opencode itself uses: the one on the PATH, or else the one it downloaded. */
export async function ripgrep(args: string[], cwd: string, signal: AbortSignal): Promise<string[]> {
  const downloads = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "opencode", "bin");
  const env = { ...process.env, PATH: `${process.env.PATH}${path.delimiter}${downloads}` };
  const options = { cwd, env, signal, maxBuffer: limits.resultBytes, encoding: "buffer" } as const;
  const output = await new Promise<Buffer>((resolve, reject) => {
    execFile("rg", ["--no-config", "--no-messages", ...args], options, (error, stdout) => {
      // 1 is no match, and 2 is a file that could not be opened, which the host's own search passes over too.
      if (!error || error.code === 1 || error.code === 2) resolve(stdout);
      else reject(new Error(`opencode cut the results, and ripgrep failed (${error.code}). Narrow the search.`));
    });
  });
  const rows = output.toString().split("\n").filter(Boolean);
  if (isUtf8(output)) return rows;
  const file = rows.find((row) => row.includes("\uFFFD"))?.split("\0")[0];
  throw new Error(`A result in ${file} is not UTF-8, so it would not be exact. Leave that file out of the search.`);
}
