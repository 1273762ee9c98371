import { execFileSync } from "node:child_process";

export interface LiveProcess {
  pid: number;
  residentBytes: number;
  command: string;
}

/** The processes that carry `marker` in their environment: those a world started, however far they detached. */
export function processesMarked(marker: string): LiveProcess[] {
  const table = execFileSync("ps", ["axeww", "-o", "pid=,rss=,command="], { encoding: "utf8", maxBuffer: 2 ** 28 });
  return table.split("\n").flatMap((line) => {
    const [, pid, kilobytes, command = ""] = /^\s*(\d+)\s+(\d+)\s+(.*)$/.exec(line) ?? [];
    if (!`${command} `.includes(` ${marker} `)) return [];
    return { pid: Number(pid), residentBytes: Number(kilobytes) * 1024, command: command.replace(/ [A-Z_]+=.*/, "") };
  });
}

export function killMarked(marker: string): void {
  // A dying process may start another, so look again until none is left.
  for (let live = processesMarked(marker); live.length; live = processesMarked(marker)) {
    for (const { pid } of live) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It ended by itself.
      }
    }
  }
}
