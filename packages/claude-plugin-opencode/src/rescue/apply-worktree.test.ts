import { chmodSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "testkit";
import { expect, test } from "vitest";
import { scratchRepository } from "../../test/scratch-repository.ts";
import { applyWorktree } from "./apply-worktree.ts";
import { discardWorktree, enterWorktree, hasChanges } from "./worktree.ts";

const enter = ({ store }) =>
  enterWorktree(store, undefined, { id: "task-1", signal: new AbortController().signal, update() {} });

test("carries binaries, modes, deletions and a file that became a folder, and leaves the index alone", async () => {
  const project = scratchRepository({ "flat/inner": "x", run: "x", gone: "x", both: "x", swap: "x", staged: "1" });
  project.write({ staged: "2" });
  project.git("add", "staged");
  const dir = await enter(project);
  for (const file of ["gone", "both", "swap", "flat"]) rmSync(path.join(dir, file), { recursive: true });
  rmSync(path.join(project.dir, "both"));
  chmodSync(path.join(dir, "run"), 0o755);
  writeFiles(dir, { "é b.bin": new Uint8Array([0, 255]), "swap/inner": "y", flat: "y" });

  expect(await applyWorktree(project.dir, dir)).toEqual({
    applied: ["flat", "flat/inner", "gone", "run", "swap", "swap/inner", "é b.bin"],
    conflicts: [],
  });
  expect([...readFileSync(path.join(project.dir, "é b.bin"))]).toEqual([0, 255]);
  expect(statSync(path.join(project.dir, "run")).mode & 0o100).toBe(0o100);
  expect(project.git("diff", "--cached", "--name-only")).toBe("staged\n");
});

test("merges into a CRLF checkout and keeps its line ends", async () => {
  const lines = (first: string, last: string) => [first, 2, 3, 4, 5, last, ""].join("\r\n");
  const project = scratchRepository({ ".gitattributes": "*.txt text eol=crlf\n", "a.txt": lines("1", "6") });
  const dir = await enter(project);
  writeFiles(dir, { "a.txt": lines("theirs", "6") });
  project.write({ "a.txt": lines("1", "ours") });
  await applyWorktree(project.dir, dir);
  expect(project.read("a.txt")).toBe(lines("theirs", "ours"));
});

test("changes nothing when a file was edited on one side and deleted on the other, or added on both", async () => {
  const project = scratchRepository({ edited: "1" });
  const dir = await enter(project);
  rmSync(path.join(dir, "edited"));
  writeFiles(dir, { added: "theirs", clean: "x", place: "a file" });
  project.write({ edited: "2", added: "ours", "place/inner": "a folder" });
  expect(await applyWorktree(project.dir, dir)).toEqual({ applied: [], conflicts: ["added", "edited", "place"] });
  expect(existsSync(path.join(project.dir, "clean"))).toBe(false);
});

test.each([".env", ".env/inner", "cache"])("never overwrites what git ignores with %s", async (added) => {
  const project = scratchRepository({ ".gitignore": ".env\ncache\n" });
  project.write({ ".env": "mine", "cache/data": "mine" });
  const dir = await enter(project);
  writeFiles(dir, { ".gitignore": "", [added]: "theirs" });
  expect((await applyWorktree(project.dir, dir)).conflicts).toEqual([added]);
  expect([project.read(".env"), project.read("cache/data")]).toEqual(["mine", "mine"]);
});

test("works in a repository with no commit", async () => {
  const project = scratchRepository();
  project.write({ a: "1" });
  const dir = await enter(project);
  writeFiles(dir, { a: `${readFileSync(path.join(dir, "a"))}2` });
  await applyWorktree(project.dir, dir);
  expect(project.read("a")).toBe("12");
});

test("a worktree gets opencode's ignored config and no other ignored file, and new ignored files count as work", async () => {
  const project = scratchRepository({ ".gitignore": "opencode.json\n.opencode\n.env\nout/\n" });
  const copied = ["opencode.json", ".opencode/agents/a.md"];
  const files = [...copied, ".opencode/node_modules/x", ".env"];
  project.write(Object.fromEntries(files.map((file) => [file, "x"])));
  const dir = await enter(project);
  expect(files.filter((file) => existsSync(path.join(dir, file)))).toEqual(copied);
  expect(await hasChanges(dir)).toBe(false);
  writeFiles(dir, { "out/report.md": "x" });
  expect(await hasChanges(dir)).toBe(true);
});

test("a worktree that git has lost track of is never taken for empty, and can be discarded", async () => {
  const project = scratchRepository({ a: "1" });
  const dir = await enter(project);
  rmSync(path.join(project.dir, ".git", "worktrees"), { recursive: true });
  expect(await hasChanges(dir)).toBe(true);
  await expect(applyWorktree(project.dir, dir)).rejects.toThrow("git has lost track of it");
  await discardWorktree(project.dir, dir);
  expect(existsSync(dir)).toBe(false);
});
