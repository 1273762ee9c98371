import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { builtFile } from "../built-file.ts";
import type { Parsed } from "../workers/parse-job.ts";
import { cacheFolder } from "./cache-folder.ts";
import type { FileState } from "./file-tree.ts";
import type { Repository } from "./repository.ts";
import { hashOf } from "./source-file.ts";

const FORMAT = "snapshots-1";
const SHARDS = 32;
const HASH_LENGTH = 40;
const KEPT_FOR_MS = 30 * 24 * 3600_000;

export type Entry = Parsed & FileState;

/**
 * The index on disk, in shards so that one edit rewrites little. Each shard is replaced whole and has a checksum, and
 * each entry is checked against its file before use, so two writers or a damaged shard cost time and nothing else.
 */
export class Snapshot {
  private readonly store = path.join(cacheFolder(), FORMAT);
  /** Shared by the same folder in every worktree of a repository. */
  private readonly family: string;
  private readonly dir: string;
  private readonly stale = new Set<number>();

  constructor(root: string, repository?: Repository) {
    const origin = repository ? [repository.commonDir, path.relative(repository.top, root)] : [root];
    this.family = hashOf(JSON.stringify([readFileSync(builtFile("extractor-hash"), "utf8"), origin])).slice(0, 16);
    this.dir = path.join(this.store, `${this.family}-${hashOf(root).slice(0, 16)}`);
  }

  /** This root's entries, or else those of the worktree that was used last. */
  load(): Map<string, Entry> {
    const source = existsSync(this.dir)
      ? this.dir
      : this.stored().find(({ name }) => name.startsWith(this.family))?.dir;
    const entries = new Map<string, Entry>();
    for (let shard = 0; source && shard < SHARDS; shard++) {
      for (const [file, entry] of readShard(path.join(source, String(shard)))) entries.set(file, entry);
    }
    return entries;
  }

  touch(file: string): void {
    this.stale.add(shardOf(file));
  }

  /** A cache that cannot be written makes the next start slower, which is no reason to fail. */
  save(entries: Map<string, Entry>): void {
    try {
      if (mkdirSync(this.dir, { recursive: true, mode: 0o700 })) this.prune();
      utimesSync(this.dir, new Date(), new Date());
      const shards = new Map([...this.stale].map((shard) => [shard, [] as [string, Entry][]]));
      if (shards.size === 0) return;
      // A failure has no hash, and is tried again after a restart.
      for (const pair of entries) if (pair[1].hash) shards.get(shardOf(pair[0]))?.push(pair);
      for (const [shard, pairs] of shards) {
        const json = Buffer.from(JSON.stringify(pairs));
        const content = Buffer.concat([Buffer.from(hashOf(json)), json]);
        writeFileAtomic.sync(path.join(this.dir, String(shard)), content, { mode: 0o600, fsync: false });
        this.stale.delete(shard);
      }
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
    }
  }

  private prune(): void {
    for (const { dir, usedAt } of this.stored()) {
      if (usedAt < Date.now() - KEPT_FOR_MS) rmSync(dir, { recursive: true, force: true });
    }
  }

  /** Newest first. */
  private stored(): { name: string; dir: string; usedAt: number }[] {
    return (existsSync(this.store) ? readdirSync(this.store) : [])
      .map((name) => ({ name, dir: path.join(this.store, name) }))
      .map((found) => ({ ...found, usedAt: statSync(found.dir, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.usedAt - a.usedAt);
  }
}

function readShard(file: string): [string, Entry][] {
  try {
    const content = readFileSync(file);
    const json = content.subarray(HASH_LENGTH);
    return hashOf(json) === content.toString("utf8", 0, HASH_LENGTH) ? JSON.parse(json.toString()) : [];
  } catch {
    return [];
  }
}

function shardOf(file: string): number {
  let sum = 0;
  for (let index = 0; index < file.length; index++) sum = (sum * 33 + file.charCodeAt(index)) % 65_521;
  return sum % SHARDS;
}
