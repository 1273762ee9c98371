import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { cacheFolder } from "../index/cache-folder.ts";
import { hashOf } from "../index/source-file.ts";

const TIMEOUT_MS = 120_000;

/** What `cm COMMAND FLAGS -- OPERANDS` prints in the project. Its cache stays out of the project. */
export async function runCm(bin: string, project: string, flags: string[], operands: string[]): Promise<string> {
  // cm keys its cache by the path as given, which is "." for every project.
  const cache = path.join(cacheFolder(), "cm", hashOf(project).slice(0, 16));
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  const env = { CODEMAPPER_CACHE_DIR: cache, ...process.env, NO_COLOR: "1", TERM: "dumb", RUST_BACKTRACE: "0" };
  const options = { cwd: project, env, timeout: TIMEOUT_MS, maxBuffer: 2 ** 28, windowsHide: true };
  const { stdout } = await promisify(execFile)(bin, [...flags, "--format", "ai", "--", ...operands], options).catch(
    (error: Error & { stderr?: string; killed?: boolean }) => {
      const reason = error.killed
        ? `no answer in ${TIMEOUT_MS / 1000} s`
        : error.stderr?.trim().slice(-500) || error.message;
      throw new Error(`cm ${flags[0]} failed: ${reason}`);
    },
  );
  // An answer has a [HEADER]; "nothing found" is a line that starts with a mark.
  if (!/^[[✗✓⚠]/m.test(stdout))
    throw new Error(`cm ${flags[0]} printed something unexpected: ${JSON.stringify(stdout.slice(0, 200))}`);
  return stdout;
}
