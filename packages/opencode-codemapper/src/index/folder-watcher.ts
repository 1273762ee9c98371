import { type FSWatcher, mkdtempSync, readFileSync, rmSync, statfsSync, watch, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** ext, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. Network and FUSE mounts do not report what other machines write. */
const LOCAL_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010];
/** The kernel drops events, unreported, once 16,384 are waiting. */
const TRUSTED_EVENTS = 4096;
/** Bun drops an event that repeats the one just before it, so a folder stays suspect for a moment. */
const ECHO_MS = 100;
/** Bun 1.4 is the first whose watchers are known to keep the order that this relies on. */
const OLD_BUN = /^1\.[0-3]\./;
const BARRIER_TIMEOUT_MS = 1000;

/**
 * Says which folders cannot have changed. It is exact because Linux queues the events of all watches in order:
 * once a file that we write ourselves is reported, so is every earlier change. No other platform promises that.
 */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  /** Folders with events, and the paths that the events named, each with the time of the last. */
  private readonly touched = new Map<string, number>();
  /** The user's editor and build tools draw on the same allowance. */
  private readonly mostWatches = Number(readFileSync("/proc/sys/fs/inotify/max_user_watches", "utf8")) / 4;
  private readonly barrierDir = mkdtempSync(path.join(os.tmpdir(), "codemap-"));
  private readonly barrierWatcher = watch(this.barrierDir, (_, name) => this.onBarrier?.(name)).unref();
  private onBarrier?: (name: string | null) => void;
  private barriers = 0;
  private events = 0;

  private constructor(private readonly root: string) {}

  static open(root: string): FolderWatcher | undefined {
    try {
      return process.platform === "linux" && !OLD_BUN.test(process.versions.bun ?? "")
        ? new FolderWatcher(root)
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Call before reading the folder. One that cannot be watched, as when the user's watches run out, is never quiet. */
  watch(folder: string): void {
    if (this.watchers.has(folder) || this.watchers.size >= this.mostWatches) return;
    try {
      const dir = path.join(this.root, folder);
      if (!LOCAL_FILE_SYSTEMS.includes(statfsSync(dir).type >>> 0)) return;
      const watcher = watch(dir, (_, name) => {
        this.events++;
        this.touched.set(folder, performance.now()).set(folder + name, performance.now());
      });
      this.watchers.set(folder, watcher.on("error", () => this.unwatch(folder)).unref());
    } catch {}
  }

  unwatch(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }

  isQuiet(folder: string): boolean {
    return this.watchers.has(folder) && !this.touched.has(folder);
  }

  /** Whether the folder may be another one under the same name, which our watches know nothing of. */
  wasReplaced(folder: string): boolean {
    return this.touched.has(folder.slice(0, -1));
  }

  /** Waits for the events of all changes so far. False if some may have been lost. */
  async catchUp(): Promise<boolean> {
    // Bun hands over the events of one read in any order, so only a second barrier is sure to follow them all.
    return (await this.barrier()) && (await this.barrier()) && this.events < TRUSTED_EVENTS;
  }

  private async barrier(): Promise<boolean> {
    const name = String(++this.barriers);
    const file = path.join(this.barrierDir, name);
    let timer: NodeJS.Timeout | undefined;
    const arrived = await new Promise<boolean>((resolve) => {
      this.onBarrier = (reported) => reported === name && resolve(true);
      timer = setTimeout(resolve, BARRIER_TIMEOUT_MS, false);
      writeFileSync(file, "");
    }).catch(() => false);
    clearTimeout(timer);
    rmSync(file, { force: true });
    return arrived;
  }

  /** Call after reading every folder that was not quiet, with the time at which the reading began. */
  settle(began: number): void {
    this.events = 0;
    for (const [name, at] of this.touched) if (at < began - ECHO_MS) this.touched.delete(name);
  }

  close(): void {
    for (const folder of this.watchers.keys()) this.unwatch(folder);
    this.barrierWatcher.close();
    rmSync(this.barrierDir, { recursive: true, force: true });
  }
}
