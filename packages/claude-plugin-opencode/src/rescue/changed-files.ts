import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { emptyTree, pathsBetween } from "../git/git.ts";
import { readStatus, type TreeStatus } from "../git/status.ts";

/** A larger file is known by its size and time, so that a big untracked one does not delay every job. */
const MAX_HASHED_BYTES = 2 ** 20;

/** A working tree at one moment: a commit, and a fingerprint of each file that differs from it. */
export interface Snapshot {
  dir: string;
  head?: string;
  dirty: Map<string, string>;
}

export async function takeSnapshot(dir: string): Promise<Snapshot> {
  const status = await readStatus(dir);
  const dirty = new Map(dirtyPaths(status).map((file) => [file, fingerprint(path.join(dir, file))]));
  return { dir, head: status.head, dirty };
}

/** The files that differ now from the snapshot, whether or not they have been committed since. */
export async function changedSince({ dir, head, dirty }: Snapshot): Promise<string[]> {
  const now = await readStatus(dir);
  const moved = now.head && now.head !== head;
  const committed = moved ? await pathsBetween(dir, head ?? (await emptyTree(dir)), now.head as string) : [];
  const candidates = new Set([...dirty.keys(), ...dirtyPaths(now), ...committed]);
  return [...candidates]
    .filter((file) => !dirty.has(file) || dirty.get(file) !== fingerprint(path.join(dir, file)))
    .sort();
}

const dirtyPaths = ({ modified, untracked, nested }: TreeStatus): string[] => [...modified, ...untracked, ...nested];

function fingerprint(file: string): string {
  try {
    const stats = lstatSync(file);
    if (!stats.isFile() || stats.size > MAX_HASHED_BYTES) return `${stats.mode} ${stats.size} ${stats.mtimeMs}`;
    return `${stats.mode} ${createHash("sha1").update(readFileSync(file)).digest("hex")}`;
  } catch {
    return "unreadable";
  }
}
