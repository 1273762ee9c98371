import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const FORMAT = 1;
const KEEP_MS = 24 * 60 * 60_000;

/** All that is saved here can be had again, so a missing, torn or outdated file reads as nothing. */
export function readSaved<T>(file: string, maxAgeMs = KEEP_MS): T | undefined {
  try {
    const { format, savedAt, value } = JSON.parse(readFileSync(file, "utf8"));
    return format === FORMAT && Date.now() - savedAt < maxAgeMs ? value : undefined;
  } catch {
    return undefined;
  }
}

export function save<T>(file: string, value: T): T {
  const folder = path.dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, JSON.stringify({ format: FORMAT, savedAt: Date.now(), value }), { mode: 0o600 });
  for (const other of readdirSync(folder).map((name) => path.join(folder, name))) {
    const stats = statSync(other, { throwIfNoEntry: false });
    if (stats?.isFile() && Date.now() - stats.mtimeMs > KEEP_MS) rmSync(other, { force: true });
  }
  return value;
}
