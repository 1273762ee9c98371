import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** A folder that `fill` fills once, and that later runs reuse. */
export async function downloaded(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = path.join(os.tmpdir(), "opencode-codemapper-bench", name);
  const done = `${folder}.done`;
  if (!existsSync(done)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await fill(folder);
    writeFileSync(done, "");
  }
  return folder;
}
