import { readFileSync } from "node:fs";
import path from "node:path";
import { Graph } from "../resolve/graph.ts";
import type { ParserPool } from "../workers/parser-pool.ts";
import { type FileState, FileTree } from "./file-tree.ts";
import type { Gap } from "./gaps.ts";
import { unpack } from "./packed-facts.ts";
import { findRepository } from "./repository.ts";
import { type Entry, Snapshot } from "./snapshot.ts";
import { hashOf, readOptional } from "./source-file.ts";

/** From here on memory matters more than time: facts are deflated, and the parsers are replaced afterwards. */
const LARGE_BYTES = 30e6;

export type Progress = (done: number, total: number) => void;

/** The facts of every source file under one root. */
export class ProjectIndex {
  readonly graph: Graph;
  readonly entries = new Map<string, Entry>();
  private readonly fileGaps = new Map<string, Gap>();
  private readonly tree: FileTree;
  private readonly snapshot: Snapshot;
  private stored?: Map<string, Entry>;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly root: string,
    private readonly parsers: ParserPool,
    watch = false,
  ) {
    this.graph = new Graph({ name: path.basename(root), read: (file) => readOptional(path.join(root, file)) });
    const repository = findRepository(root);
    this.tree = new FileTree(root, repository, watch);
    this.snapshot = new Snapshot(root, repository);
    this.stored = this.snapshot.load();
    if (this.stored.size === 0) parsers.warmUp();
  }

  /** Runs `read` on the files as they are now. Readers take turns, so that none sees the index half updated. */
  read<T>(read: () => T | Promise<T>, progress?: Progress): Promise<T> {
    return this.inTurn(() => this.refresh(progress).then(read));
  }

  /** Whether a folder under the root is part of this index. */
  covers(folder: string): Promise<boolean> {
    return this.inTurn(async () => {
      if (!this.tree.has(folder)) await this.tree.sweep();
      return this.tree.has(folder);
    });
  }

  gaps(): Gap[] {
    return [...this.tree.gaps(), ...this.fileGaps.values()];
  }

  save(): void {
    // Until the first refresh has ended, the snapshot may know files that we have not reached.
    this.snapshot.save(this.stored ? new Map([...this.stored, ...this.entries]) : this.entries);
  }

  close(): void {
    this.save();
    this.tree.close();
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.turn.then(task);
    this.turn = result.catch(() => {});
    return result;
  }

  private async refresh(progress?: Progress): Promise<void> {
    await this.tree.sweep();
    const { files, changed } = this.tree;
    const unparsed: [string, FileState][] = [];
    for (const file of changed) {
      const state = files.get(file);
      const known = this.entries.get(file) ?? this.stored?.get(file);
      if (!state) this.put(file, undefined);
      else if (known && this.stillHolds(file, known, state)) this.put(file, { ...known, ...state }, known);
      else unparsed.push([file, state]);
    }
    const isLarge = unparsed.reduce((sum, [, { size }]) => sum + size, 0) > LARGE_BYTES;
    let done = 0;
    // Largest first, so that no parser is left alone with a long file at the end.
    const parsing = unparsed
      .sort((a, b) => b[1].size - a[1].size)
      .map(async ([file, state]) => {
        const job = { path: file, file: path.join(this.root, file), size: state.size, deflate: isLarge };
        const parsed = await this.parsers.parse(job);
        this.put(file, { ...parsed, ...state });
        progress?.(++done, unparsed.length);
      });
    await Promise.all(parsing);
    if (isLarge) this.parsers.renew();
    this.stored = undefined;
  }

  private stillHolds(file: string, known: Entry, { stamp, size }: FileState): boolean {
    if (stamp && stamp === known.stamp) return true;
    if (!known.hash || size !== known.size) return false;
    try {
      return hashOf(readFileSync(path.join(this.root, file))) === known.hash;
    } catch {
      return false;
    }
  }

  private put(file: string, entry: Entry | undefined, saved?: Entry): void {
    if (entry?.packed !== this.entries.get(file)?.packed) {
      if (entry?.packed) this.graph.set(unpack(entry.packed));
      else this.graph.delete(file);
    }
    const gap = entry?.gap ?? (this.graph.file(file)?.syntaxErrors && { reason: "syntax errors" });
    if (gap) this.fileGaps.set(file, { path: file, ...gap });
    else this.fileGaps.delete(file);
    if (entry) this.entries.set(file, entry);
    else this.entries.delete(file);
    if (!saved || saved.stamp !== entry?.stamp) this.snapshot.touch(file);
    this.tree.changed.delete(file);
  }
}
