import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import writeFileAtomic from "write-file-atomic";
import { builtFile } from "../built-file.ts";
import type { Parsed } from "../workers/parse-job.ts";
import { cacheFolder } from "./cache-folder.ts";
import type { FileState } from "./file-tree.ts";
import type { Repository } from "./repository.ts";
import { hashOf } from "./source-file.ts";

const FORMAT = "snapshots-1";
const SHARDS = 32;
/** A shard is a checksum, the end of its table, the table as JSON, and then the packed facts of each row. */
const TABLE_START = 8;
const KEPT_FOR_MS = 30 * 24 * 3600_000;

export type Entry = Parsed & FileState;
type Row = [file: string, entry: Entry, packedLength: number];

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
        writeFileAtomic.sync(path.join(this.dir, String(shard)), shardBytes(pairs), { mode: 0o600, fsync: false });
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

function shardBytes(pairs: [string, Entry][]): Buffer {
  const rows = pairs.map(([file, { packed, ...entry }]): Row => [file, entry, packed?.length ?? 0]);
  const table = Buffer.from(JSON.stringify(rows));
  const content = Buffer.concat([Buffer.alloc(TABLE_START), table, ...pairs.flatMap(([, { packed }]) => packed ?? [])]);
  content.writeUInt32LE(TABLE_START + table.length, 4);
  content.writeUInt32LE(crc32(content.subarray(4)));
  return content;
}

function readShard(file: string): [string, Entry][] {
  try {
    const content = readFileSync(file);
    if (content.readUInt32LE() !== crc32(content.subarray(4))) return [];
    let end = content.readUInt32LE(4);
    const rows: Row[] = JSON.parse(content.toString("utf8", TABLE_START, end));
    return rows.map(([name, entry, length]) => {
      end += length;
      if (length > 0) entry.packed = content.subarray(end - length, end);
      return [name, entry];
    });
  } catch {
    return [];
  }
}

function shardOf(file: string): number {
  let sum = 0;
  for (let index = 0; index < file.length; index++) sum = (sum * 33 + file.charCodeAt(index)) % 65_521;
  return sum % SHARDS;
}
