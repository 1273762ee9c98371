import { lstatSync, type Stats } from "node:fs";
import path from "node:path";
import { type Listing, listFolder, readIgnoreText } from "./folder-listing.ts";
import { FolderWatcher } from "./folder-watcher.ts";
import type { Gap } from "./gaps.ts";
import { IgnoreRules, readOuterFiles } from "./ignore-rules.ts";
import type { Repository } from "./repository.ts";

const MAX_FILES = 200_000;
/** The coarsest clock of a file system, FAT's. A second write within one tick leaves the times as they were. */
const CLOCK_TICK_MS = 2000;

export interface FileState {
  /** Equal stamps mean equal content. It is empty while the file is too young for that to hold. */
  stamp: string;
  size: number;
}

interface Folder {
  stamp: string;
  outer: IgnoreRules;
  listing: Listing;
}

/** The source files under a root, kept current at the least cost that is still exact. */
export class FileTree {
  readonly files = new Map<string, FileState>();
  /** Files that came, went or may have changed. The reader removes those that it has dealt with. */
  readonly changed = new Set<string>();
  private readonly folders = new Map<string, Folder>();
  private watcher?: FolderWatcher;
  private outer?: { key: string; rules: IgnoreRules };
  private now = 0;

  constructor(
    private readonly root: string,
    private readonly repository?: Repository,
    /** Worth its cost if there will be more than one sweep. */
    private readonly watch = false,
  ) {}

  async sweep(): Promise<void> {
    if (this.watcher && !(await this.watcher.catchUp())) this.close();
    if (this.watch) this.watcher ??= FolderWatcher.open(this.root);
    const began = performance.now();
    this.now = Date.now();
    const { ino, birthtimeMs } = lstatSync(this.root);
    const outerFiles = readOuterFiles(this.root, this.repository);
    const key = JSON.stringify([ino, birthtimeMs, outerFiles]);
    const replaced = this.outer?.key !== key;
    if (!this.outer || replaced) this.outer = { key, rules: IgnoreRules.above(outerFiles) };
    this.visit("", this.outer.rules, replaced);
    this.watcher?.settle(began);
  }

  has(folder: string): boolean {
    return this.folders.get(`${folder}/`)?.listing.skipped === false;
  }

  gaps(): Gap[] {
    return [...this.folders.values()].flatMap(({ listing }) => listing.gaps);
  }

  close(): void {
    this.watcher?.close();
    this.watcher = undefined;
  }

  private visit(name: string, outer: IgnoreRules, replaced: boolean): void {
    if (replaced) this.watcher?.unwatch(name);
    const known = this.folders.get(name);
    const { listing } = known?.outer === outer && this.watcher?.isQuiet(name) ? known : this.read(name, outer, known);
    for (const child of listing.folders) {
      this.visit(child, listing.rules, replaced || (this.watcher?.wasReplaced(child) ?? false));
    }
  }

  private read(name: string, outer: IgnoreRules, known?: Folder): Folder {
    this.watcher?.watch(name);
    const dir = path.join(this.root, name);
    const stamp = this.stampOf(statOf(dir));
    const earlier = known?.outer === outer ? known.listing : undefined;
    const same =
      earlier && stamp && stamp === known?.stamp && readIgnoreText(dir, earlier.ignoreFiles) === earlier.ignoreText;
    const listing = same ? earlier : listFolder(this.root, name, outer, earlier);
    if (known && !same) this.forget(known.listing, new Set([...listing.files, ...listing.folders]));
    for (const file of listing.files) this.check(file);
    if (this.files.size > MAX_FILES) {
      throw new Error(
        `${this.root} holds more than ${MAX_FILES} source files. Open a folder inside it, or list folders in .ignore.`,
      );
    }
    const folder = { stamp, outer, listing };
    this.folders.set(name, folder);
    return folder;
  }

  private check(file: string): void {
    const stats = statOf(`${this.root}/${file}`);
    const stamp = this.stampOf(stats);
    if (stamp && stamp === this.files.get(file)?.stamp) return;
    this.files.set(file, { stamp, size: stats?.size ?? 0 });
    this.changed.add(file);
  }

  private forget({ files, folders }: Listing, kept?: Set<string>): void {
    for (const file of files) if (!kept?.has(file) && this.files.delete(file)) this.changed.add(file);
    for (const name of folders) {
      const folder = this.folders.get(name);
      if (!folder || kept?.has(name)) continue;
      this.folders.delete(name);
      this.watcher?.unwatch(name);
      this.forget(folder.listing);
    }
  }

  private stampOf(stats: Stats | undefined): string {
    if (!stats || Math.abs(this.now - stats.ctimeMs) < CLOCK_TICK_MS) return "";
    return `${stats.size}:${stats.ino}:${Math.floor(stats.mtimeMs)}:${Math.floor(stats.ctimeMs)}`;
  }
}

/** Nothing for a path that is gone or closed to us; reading it will say which. */
function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}
