import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import type { Sessions, Usage } from "opencode-plugin-core/plugin";
import type { Thread } from "./consult/thread.ts";

const VERSION = 1;

/**
 * A root session's ledger is a file of JSON lines that is only ever appended to. So processes need no lock to agree
 * on who came first, and a write that a crash tears costs no other line.
 */
type Line = { version: number; call: string } & (
  | { type: "reserve"; pid: number }
  | { type: "settle"; answered: boolean; usage: Usage; thread?: Thread }
);

export interface Account {
  /** The calls that were answered or are under way, oldest first. */
  calls: string[];
  usage: Usage;
  /** The latest advisor thread of each session that asked. */
  threads: Map<string, Thread>;
}

export const NO_USAGE: Usage = { cost: 0, inputTokens: 0, outputTokens: 0 };

export const addUsage = (a: Usage, b: Usage, sign = 1): Usage => ({
  cost: a.cost + sign * b.cost,
  inputTokens: a.inputTokens + sign * b.inputTokens,
  outputTokens: a.outputTokens + sign * b.outputTokens,
});

export const dollars = (cost: number): string => `$${cost.toFixed(cost < 1 ? 4 : 2)}`;

export async function rootOf(sessions: Sessions, id: string): Promise<string> {
  const parentId = (await sessions.get(id))?.parentId;
  return parentId ? rootOf(sessions, parentId) : id;
}

export function readAccount(root: string): Account {
  const file = fileOf(root);
  const open = new Map<string, boolean>();
  const account: Account = { calls: [], usage: NO_USAGE, threads: new Map() };
  for (const line of (existsSync(file) ? readFileSync(file, "utf8") : "").split("\n").flatMap(parseLine)) {
    if (line.version !== VERSION)
      throw new Error(`${file} was written by a newer opencode-advisor. Update the plugin.`);
    open.set(line.call, line.type === "settle" ? line.answered : isAlive(line.pid));
    if (line.type !== "settle") continue;
    account.usage = addUsage(account.usage, line.usage);
    if (line.thread) account.threads.set(line.thread.caller, line.thread);
  }
  account.calls = [...open].flatMap(([call, counts]) => (counts ? call : []));
  return account;
}

/** Takes one of `limit` calls and gives its id, or undefined when none is left. */
export function reserve(root: string, limit: number): string | undefined {
  if (readAccount(root).calls.length >= limit) return undefined;
  const call = randomUUID();
  append(root, { version: VERSION, call, type: "reserve", pid: process.pid });
  if (readAccount(root).calls.indexOf(call) < limit) return call;
  settle(root, call, { answered: false, usage: NO_USAGE });
  return undefined;
}

/** A call that was not answered is refunded. What it cost stays on the account. */
export function settle(
  root: string,
  call: string,
  outcome: { answered: boolean; usage: Usage; thread?: Thread },
): void {
  append(root, { version: VERSION, call, type: "settle", ...outcome });
}

export function forget(root: string): void {
  rmSync(fileOf(root), { force: true });
}

function fileOf(root: string): string {
  return path.join(envPaths("opencode-advisor", { suffix: "" }).data, `${encodeURIComponent(root)}.jsonl`);
}

function append(root: string, line: Line): void {
  const file = fileOf(root);
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, `\n${JSON.stringify(line)}`, { mode: 0o600 });
}

function parseLine(text: string): Line | [] {
  try {
    return JSON.parse(text) as Line;
  } catch {
    return [];
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
