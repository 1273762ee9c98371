import path from "node:path";
import { writeFiles } from "testkit";
import { expect, test } from "vitest";
import { checkWatchedTree } from "../../test/watched-tree.ts";
import { useWorkspace } from "../../test/workspace.ts";
import { FileTree } from "./file-tree.ts";
import { findRepository } from "./repository.ts";

const { folder, repository, root } = useWorkspace();

async function filesIn(dir: string): Promise<string[]> {
  const tree = new FileTree(dir, findRepository(dir));
  await tree.sweep();
  return [...tree.files.keys()].sort();
}

const empty = (...files: string[]) => Object.fromEntries(files.map((file) => [file, ""]));

test("ignores what git ignores, from the top and from a subfolder", async () => {
  writeFiles(root, { "git/ignore": "global.ts" });
  const { dir, git, write } = repository();
  write({
    ".git/info/exclude": "private.ts",
    ".gitignore": "\uFEFFbuild/\r\n/top.ts\r\n*.gen.ts\r\n!keep.gen.ts\r\n/app/only.ts\r\n",
    "app/.gitignore": "!build/\nlocal.ts",
    ...empty("a.ts", "top.ts", "x.gen.ts", "keep.gen.ts", "build/a.ts", "local.ts"),
    ...empty(
      ...["top", "only", "local", "global", "private", "build/a", "build/b.gen", "build/deep/c"].map(
        (name) => `app/${name}.ts`,
      ),
    ),
  });
  for (const from of [".", "app"]) {
    const expected = git("-C", from, "ls-files", "-o", "--exclude-standard", "*.ts").trim().split("\n");
    expect(await filesIn(path.join(dir, from))).toEqual(expected.sort());
  }
  expect(await filesIn(path.join(dir, "build"))).toEqual(["a.ts"]);
});

test("outside git, honours ignore files and skips environments", async () => {
  const dir = folder({
    ".gitignore": "a.py",
    ".ignore": "b.py",
    ...empty("a.py", "b.py", "c.py", "env/pyvenv.cfg", "env/lib/x.py"),
  });
  expect(await filesIn(dir)).toEqual(["c.py"]);
});

test("a watched tree agrees with a fresh scan after any changes", () => checkWatchedTree(root));
