import { chmodSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchRepository } from "../../test/scratch-repository.ts";
import { collectDiff } from "./collect-diff.ts";
import { resolveTarget } from "./target.ts";

const collect = async ({ dir }, flags = {}) => collectDiff(dir, await resolveTarget(dir, dir, flags));

test("pairs each file with its own patch, whatever the names, the kinds of change and git's settings", async () => {
  const project = scratchRepository({
    "a-link": "was a file\n",
    "b-mode": "m\n",
    "c-moved": "1\n2\n3\n",
    "d-touched": "t\n",
    "e-gone": "g\n",
  });
  const at = (file: string) => path.join(project.dir, file);
  const settings = {
    noprefix: "true",
    external: "false",
    renames: "copies",
    autoRefreshIndex: "false",
    suppressBlankEmpty: "true",
  };
  for (const [key, value] of Object.entries(settings)) project.git("config", `diff.${key}`, value);
  project.git("config", "color.ui", "always");
  rmSync(at("a-link"));
  symlinkSync("target", at("a-link"));
  chmodSync(at("b-mode"), 0o755);
  renameSync(at("c-moved"), at("c-new"));
  utimesSync(at("d-touched"), 1, 1);
  rmSync(at("e-gone"));
  project.write({ "f-empty": "", 'g "odd"\nname': "diff --git a/x b/x\n", ":h*": "crlf\r\n" });
  const objects = project.git("count-objects");

  const { changes } = await collect(project);

  expect(changes.map(({ file, change, hunks }) => [file, change, hunks.replace(/^@@.*\n/gm, "")])).toEqual([
    [":h*", "added", "+crlf\r"],
    ["a-link", "modified", "-was a file\n+target\n\\ No newline at end of file"],
    ["b-mode", "modified", ""],
    ["c-new", "renamed", ""],
    ["e-gone", "deleted", "-g"],
    ["f-empty", "added", ""],
    ['g "odd"\nname', "added", "+diff --git a/x b/x"],
  ]);
  expect(project.git("count-objects")).toBe(objects);
});

test.runIf(process.platform === "linux")("names a new file whose name is not UTF-8", async () => {
  const project = scratchRepository({ a: "1\n" });
  writeFileSync(Buffer.from(path.join(project.dir, "café"), "latin1"), "x");
  expect((await collect(project)).leftOut).toEqual([{ file: "caf\uFFFD", reason: "its name is not UTF-8" }]);
});

test("a touched file alone is no change", async () => {
  const project = scratchRepository({ a: "1\n" });
  utimesSync(path.join(project.dir, "a"), 1, 1);
  expect(await collect(project)).toEqual({ changes: [], leftOut: [] });
});

test("names a staged change that the file on disk undoes", async () => {
  const project = scratchRepository({ a: "1\n" });
  project.write({ a: "2\n" });
  project.git("add", "a");
  project.write({ a: "1\n" });
  expect(await collect(project)).toEqual({
    changes: [],
    leftOut: [{ file: "a", reason: expect.stringContaining("--staged") }],
  });
});

test("shows a merge conflict's markers, and refuses --staged until it is resolved", async () => {
  const project = scratchRepository({ a: "1\n" });
  project.git("switch", "-qc", "other");
  project.commit({ a: "2\n" });
  project.git("switch", "-q", "main");
  project.commit({ a: "3\n" });
  expect(() => project.git("merge", "other")).toThrow();
  expect((await collect(project)).changes).toMatchObject([{ file: "a", hunks: expect.stringContaining("+<<<<<<<") }]);
  await expect(collect(project, { staged: true })).rejects.toThrow("Resolve the merge conflicts in a");
});

test("reviews a first commit whole, but not the edge of a shallow clone", async () => {
  const project = scratchRepository({ a: "1\n" });
  expect((await collect(project, { commit: "HEAD" })).changes).toMatchObject([{ file: "a", change: "added" }]);
  project.commit({ a: "2\n" });
  project.git("clone", "-q", "--depth=1", `file://${project.dir}`, "../shallow");
  await expect(collect({ dir: path.join(project.dir, "../shallow") }, { commit: "HEAD" })).rejects.toThrow(
    "shallow clone",
  );
});

test("a submodule's new commit is a change, and what changed inside it is named as left out", async () => {
  const project = scratchRepository({ a: "1\n" });
  for (const name of ["dirty", "moved", "untracked-only"]) project.git("clone", "-q", ".", name);
  project.commit();
  project.git("-C", "moved", "commit", "-q", "--allow-empty", "-m", "Next");
  project.write({ "dirty/a": "2\n", "untracked-only/b": "2\n" });
  const { changes, leftOut } = await collect(project);
  expect(changes.map(({ file }) => file)).toEqual(["moved"]);
  expect(leftOut.map(({ file }) => file)).toEqual(["dirty", "moved", "untracked-only"]);
});
