import { writeSync } from "node:fs";

/** Prints a line to stdout. Setting up `process.stdout` would be a tenth of the time that `status` takes. */
export function print(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  let written = 0;
  try {
    // A Windows console shows UTF-8 right only through the stream.
    while (process.platform !== "win32" && written < bytes.length) written += writeSync(1, bytes, written);
  } catch {
    // The pipe is full, or its reader has gone, as with `| head`. The stream bears both.
  }
  if (written < bytes.length) process.stdout.on("error", () => {}).write(bytes.subarray(written));
}
