import { realpathSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** The file or folder that a call is about. Both paths are absolute and free of links. */
export interface Target {
  project: string;
  real: string;
  isFile: boolean;
}

/** The absolute path that a call names, as people and models write it: `@src/a.ts`, `~/code`, `src\lib`. */
export function namedPath(directory: string, args: object): string {
  const { file, path: folder } = args as { file?: string; path?: string };
  const typed = file ?? folder ?? "";
  const plain = typed.trim().replace(/^~(?=$|[\\/])/, os.homedir());
  const literal = path.resolve(directory, plain);
  return statSync(literal, { throwIfNoEntry: false })
    ? literal
    : path.resolve(directory, plain.replace(/^@+/, "").replaceAll("\\", "/"));
}

export function findTarget(directory: string, named: string): Target {
  const stats = statSync(named, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${displayPath(directory, named)} does not exist in ${directory}.`);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error(`${named} is neither a file nor a folder.`);
  return { project: realpathSync.native(directory), real: realpathSync.native(named), isFile: stats.isFile() };
}

export const displayPath = (from: string, to: string): string =>
  path.relative(from, to).split(path.sep).join("/") || ".";
