import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import spawn from "cross-spawn";
import { REPORT_PREFIX } from "../guard/settings.ts";
import type { Launch } from "../launch.ts";
import { readLines } from "../read-lines.ts";
import { type Additions, hostEnv } from "./host-env.ts";
import { endProcesses, OWNER_VARIABLE } from "./process-tree.ts";

export interface OpencodeProcess {
  child: ChildProcessWithoutNullStreams;
  /** Resolves once it has exited and its output is read. `summary` tells how it ended and what it last complained of. */
  exit: Promise<{ code: number | null; summary: string }>;
  /** Ends opencode and everything that it ever started. */
  endAll(): Promise<void>;
  /** Ends opencode and its descendants, but not what a finished command left running on purpose. */
  end(): Promise<void>;
}

const STDERR_TAIL = 2000;
const DRAIN_MS = 1000;

export function startOpencode(
  launch: Launch,
  directory: string,
  args: string[],
  additions: Additions,
): OpencodeProcess {
  const owner = randomUUID();
  const release = tieToThisProcess(launch, owner);
  const env = { ...hostEnv(launch, directory, additions), [OWNER_VARIABLE]: owner };
  const child = spawn(launch.binary, args, {
    cwd: directory,
    env,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  child.stdin.on("error", () => {});
  let stderr = "";
  readLines(child.stderr, (line) => {
    if (!line.startsWith(REPORT_PREFIX)) stderr = `${stderr}${line}\n`.slice(-STDERR_TAIL);
  });
  const closed = new Promise((done) => child.once("close", done));
  let running = true;

  async function end(marks: string[]): Promise<void> {
    await endProcesses(marks, running && child.pid ? [child.pid] : []);
  }
  const endAll = (): Promise<void> => end([`${OWNER_VARIABLE}=${owner}`]);

  let leaveBackground = false;
  const exit = new Promise<{ code: number | null; how: string }>((done) => {
    child.once("error", (error) => done({ code: null, how: `could not start (${error.message})` }));
    child.once("exit", (code, signal) =>
      done({ code, how: signal ? `was killed by ${signal}` : `exited with ${code}` }),
    );
  }).then(async ({ code, how }) => {
    running = false;
    if (code !== 0 && !leaveBackground) await endAll();
    // A process that it left behind may hold the pipes open.
    await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
    for (const pipe of child.stdio) pipe?.destroy();
    release();
    const said = stripVTControlCharacters(stderr).trim();
    return { code, summary: said ? `${how}: ${said}` : `${how}.` };
  });

  return {
    child,
    exit,
    endAll,
    end() {
      leaveBackground = true;
      return end([]);
    },
  };
}

/**
 * A shell that waits on a pipe from this process and runs the reaper if the pipe closes unannounced, as it does after
 * SIGKILL. On Windows, Node's job object ends the children of a dead process already.
 */
function tieToThisProcess({ reaper, env }: Launch, owner: string): () => void {
  if (process.platform === "win32") return () => {};
  const args = ["-c", 'read -r _ || exec "$@"', "sh", ...reaper, owner];
  const watcher = spawn("/bin/sh", args, { cwd: "/", env, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  watcher.on("error", () => {}).stdin?.on("error", () => {});
  return () => watcher.stdin?.end("\n");
}
