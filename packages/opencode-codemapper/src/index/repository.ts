import { spawnSync } from "node:child_process";
import os from "node:os";
import path from "node:path";

export interface Repository {
  /** The same for every worktree of one repository. */
  commonDir: string;
  top: string;
  /** The user's global ignore file and the repository's private one. */
  excludeFiles: string[];
}

/** The git repository that holds a folder, if there is one and git is installed. */
export function findRepository(folder: string): Repository | undefined {
  const ask = (...args: string[]): string[] => {
    const { status, stdout } = spawnSync("git", args, { cwd: folder, encoding: "utf8", windowsHide: true });
    return status === 0 ? stdout.trimEnd().split("\n") : [];
  };
  const [common, top] = ask("rev-parse", "--git-common-dir", "--show-toplevel");
  if (!common || !top) return undefined;
  const commonDir = path.resolve(folder, common);
  const configHome = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), ".config");
  const [global = path.join(configHome, "git", "ignore")] = ask("config", "--path", "core.excludesFile");
  return { commonDir, top: path.resolve(top), excludeFiles: [global, path.join(commonDir, "info", "exclude")] };
}
