import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { UserError } from "../user-error.ts";

/** The real path of the working tree that holds `cwd`, found without starting git. */
export function findRoot(cwd: string): string | undefined {
  if (!existsSync(cwd)) return undefined;
  for (let dir = realpathSync.native(cwd); ; dir = path.dirname(dir)) {
    if (existsSync(path.join(dir, ".git"))) return dir;
    if (dir === path.dirname(dir)) return undefined;
  }
}

export function requireRoot(cwd: string): string {
  const root = findRoot(cwd);
  if (!root) throw new UserError(`${cwd} is not in a git repository. Change to one, or run \`git init\` there.`);
  return root;
}
