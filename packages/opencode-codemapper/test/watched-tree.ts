import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { FileTree } from "../src/index/file-tree.ts";

const place = fc.constantFrom("a", "b", "a/a", "a/b", "b/a", "a/a/a");
const action = fc.constantFrom("write", "write", "remove", "move", "replace", "ignore");
const changes = fc.array(fc.tuple(action, place, place, fc.boolean()), { maxLength: 25, size: "max" });

const sizes = (tree: FileTree) => Object.fromEntries([...tree.files].map(([file, { size }]) => [file, size]));

function write(folder: string, name: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, name), text);
}

/** Throws unless a watched tree agrees with a fresh scan after any changes. It needs no test runner, so Bun can run it. */
export async function checkWatchedTree(root: string): Promise<void> {
  const agrees = fc.asyncProperty(changes, async (steps) => {
    const dir = mkdtempSync(path.join(root, "watched-"));
    for (const folder of ["a/a/a", "b"]) write(path.join(dir, folder), "x.ts", "");
    const watched = new FileTree(dir, undefined, true);
    await watched.sweep();
    for (const [step, [action, one, other, look]] of steps.entries()) {
      const at = path.join(dir, one);
      if (action === "write") write(at, "x.ts", " ".repeat(step + 1));
      if (action === "ignore") write(at, ".gitignore", look ? other : "");
      if (action === "remove" || action === "replace") rmSync(at, { recursive: true, force: true });
      if (action === "replace") mkdirSync(at, { recursive: true });
      try {
        if (action === "move") renameSync(at, path.join(dir, other));
      } catch {}
      if (!look) continue;
      const fresh = new FileTree(dir);
      await Promise.all([watched.sweep(), fresh.sweep()]);
      assert.deepEqual(sizes(watched), sizes(fresh));
    }
    watched.close();
  });
  await fc.assert(agrees, { seed: 1, numRuns: 60 });
}
