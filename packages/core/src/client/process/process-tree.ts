import { execFile } from "node:child_process";
import { promisify } from "node:util";
import pidtree from "pidtree";

/** Set on each opencode that we start, and so on all that it starts. */
export const OWNER_VARIABLE = "OPENCODE_COMPANION_OWNER";

/**
 * The processes that have one of `marks` (`NAME=value`) in their environment, those of `pids`, and all their
 * descendants. opencode starts each command in a session of its own, and a command's children outlive it, so neither
 * a process group nor parentage would find them all.
 */
export async function findProcesses(marks: string[], pids: number[] = []): Promise<number[]> {
  const [marked, table] = await Promise.all([markedPids(marks), pidtree(-1, { advanced: true }).catch(() => [])]);
  const found = new Set([...pids, ...marked]);
  for (const parent of found) {
    for (const { pid, ppid } of table) if (ppid === parent) found.add(pid);
  }
  return [...found];
}

export async function endProcesses(marks: string[], pids: number[] = []): Promise<void> {
  const ended = new Set<number>();
  // A process may start another between the look and the kill.
  for (let live = await findProcesses(marks, pids); live.length; ) {
    for (const pid of live) {
      ended.add(pid);
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It ended by itself.
      }
    }
    live = (await findProcesses(marks)).filter((pid) => !ended.has(pid));
  }
}

export const endOrphans = (owner: string): Promise<void> => endProcesses([`${OWNER_VARIABLE}=${owner}`]);

/** Windows has no `ps`, and shows no other process's environment: there only parentage counts. */
async function markedPids(marks: string[]): Promise<number[]> {
  if (!marks.length || process.platform === "win32") return [];
  const listing = promisify(execFile)("ps", ["axeww", "-o", "pid=,command="], { maxBuffer: 2 ** 28 });
  const { stdout } = await listing.catch(() => ({ stdout: "" }));
  return stdout
    .split("\n")
    .filter((line) => marks.some((mark) => `${line} `.includes(` ${mark} `)))
    .map((line) => Number.parseInt(line, 10));
}
