import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";

const POLL_MS = 25;
/** How long the lock of a killed process stands. */
const STALE_MS = 5000;

/**
 * Gives what `find` finds, or else what `boot` makes, with one boot at a time on this machine. So parallel launches
 * start one opencode between them, and no two of them race to create its database.
 */
export async function findOrBoot<T>(
  folder: string,
  find: () => Promise<T | undefined> | T | undefined,
  boot: () => Promise<T>,
): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (;;) {
    const options = { lockfilePath: `${folder}/boot.lock`, stale: STALE_MS, onCompromised() {} };
    const release = await lock(folder, options).catch((error) => {
      if (error.code !== "ELOCKED" && error.code !== "ENOENT") throw error;
    });
    try {
      const found = await find();
      if (found !== undefined) return found;
      if (release) return await boot();
    } finally {
      await release?.().catch(() => {});
    }
    await sleep(POLL_MS);
  }
}
