import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { type Store, storePath, writeState } from "../jobs/store.ts";

// These two live in the store, because a file that comes with a clone must not start reviews or run a command.
const GATE = "gate-on";
const WORKTREE_SETUP = "worktree-setup";

export const isGateOn = (store: Store): boolean => existsSync(path.join(store.dir, GATE));

export const setGate = (store: Store, on: boolean): Promise<void> => keep(store, GATE, on ? "on" : "");

export function readWorktreeSetup(store: Store): string | undefined {
  const file = path.join(store.dir, WORKTREE_SETUP);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

export const setWorktreeSetup = (store: Store, command: string): Promise<void> => keep(store, WORKTREE_SETUP, command);

async function keep(store: Store, name: string, text: string): Promise<void> {
  if (text) await writeState(storePath(store, name), text);
  else rmSync(path.join(store.dir, name), { force: true });
}
