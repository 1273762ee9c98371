import { existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import fnv1a from "@sindresorhus/fnv1a";
import { messageOf } from "opencode-plugin-core/client";
import { stateHome } from "../state-home.ts";
import { type Job, RECORD_VERSION } from "./job.ts";

/** One repository's state. Each fact has a file of its own, so that a damaged file costs one fact. */
export interface Store {
  /** The top folder of the repository's working tree. */
  root: string;
  dir: string;
}

/** What a record's file name tells: enough to sort and pick jobs without opening them. */
export interface Entry {
  id: string;
  startedAt: number;
  file: string;
  /** True from the launch until somebody has been given the result. */
  open: boolean;
}

export interface Damaged {
  id: string;
  file: string;
  problem: string;
}

const RECORD_NAME = /^(\d+)\.(\w+)\.([\w-]+)\.json$/;
const OPEN = ".open";

/** Loading `node:crypto` would be a tenth of the time that `status` takes. */
const shortHash = (text: string): string => fnv1a(text, { size: 64 }).toString(16);

export const sessionTag = (claudeSession: string | undefined): string =>
  claudeSession ? shortHash(claudeSession) : "none";

export function openStore(root: string, home = stateHome()): Store {
  return { root, dir: path.join(home, "repositories", shortHash(root)) };
}

/** A path in the store whose folder exists. */
export function storePath(store: Store, ...names: string[]): string {
  const file = path.join(store.dir, ...names);
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  return file;
}

export async function writeState(file: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  writeFileAtomic.sync(file, text, { mode: 0o600 });
}

export function recordFile(store: Store, job: Job): string {
  return storePath(store, "jobs", `${job.startedAt}.${sessionTag(job.claudeSession)}.${job.id}.json`);
}

/** Where `apply` keeps the files of a job that git ignores. */
export const asideFolder = (store: Store, id: string): string => path.join(store.dir, "ignored", id);

export function saveJob(store: Store, job: Job): Promise<void> {
  return writeState(recordFile(store, job), JSON.stringify(job));
}

/** Newest first. With `claudeSession`, only the jobs that it launched. */
export function listEntries(store: Store, claudeSession?: string): Entry[] {
  const dir = path.join(store.dir, "jobs");
  const names = existsSync(dir) ? readdirSync(dir) : [];
  const markers = new Set(names.filter((name) => name.endsWith(OPEN)));
  const wanted = claudeSession && sessionTag(claudeSession);
  const entries: Entry[] = [];
  for (const name of names) {
    const match = RECORD_NAME.exec(name);
    if (!match || (wanted && match[2] !== wanted)) continue;
    entries.push({
      id: match[3] as string,
      startedAt: Number(match[1]),
      file: dir + path.sep + name,
      open: markers.has(name + OPEN),
    });
  }
  return entries.sort((a, b) => b.startedAt - a.startedAt);
}

export function readRecord({ id, file }: Pick<Entry, "id" | "file">): Job | Damaged {
  try {
    const job = JSON.parse(readFileSync(file, "utf8")) as Job;
    if (job.version === RECORD_VERSION) return job;
    return { id, file, problem: `this release reads version ${RECORD_VERSION}, got ${job.version}` };
  } catch (error) {
    return { id, file, problem: messageOf(error) };
  }
}

export const isDamaged = (record: Job | Damaged): record is Damaged => "problem" in record;

export const describeDamage = ({ id, file, problem }: Damaged): string =>
  `The record of ${id} is damaged (${problem}). It is kept at ${file}`;

export function markOpen(file: string): void {
  writeFileSync(file + OPEN, "", { mode: 0o600 });
}

/** Notes that the result has been handed over. True for the first caller alone, however many race. */
export function claimResult(file: string): boolean {
  try {
    unlinkSync(file + OPEN);
    return true;
  } catch {
    return false;
  }
}
