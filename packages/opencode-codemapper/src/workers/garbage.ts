const COLLECT_EVERY_BYTES = 4e6;

const { Bun } = globalThis as { Bun?: { gc(full: boolean): void } };
let uncollected = 0;

/**
 * Bun counts oxc's untouched 2 GB buffer as live memory, and so lets dead syntax trees pile up to 500 MB before its
 * next full collection. This runs one after every few megabytes of source.
 */
export function collectAfter(parsedBytes: number): void {
  uncollected += parsedBytes;
  if (uncollected < COLLECT_EVERY_BYTES) return;
  uncollected = 0;
  Bun?.gc(true);
}
