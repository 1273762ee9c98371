import { readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "testkit";
import { afterAll, expect, test, vi } from "vitest";
import { useWorkspace } from "../../test/workspace.ts";
import { ParserPool } from "../workers/parser-pool.ts";
import { ProjectIndex } from "./project-index.ts";

const { folder, repository, root, cache } = useWorkspace();
const parsers = new ParserPool();
afterAll(() => parsers.close());

/** Starts an index as after a restart, and tells what it had to parse. */
async function start(dir: string) {
  const parse = vi.spyOn(parsers, "parse").mockClear();
  const index = new ProjectIndex(dir, parsers);
  const names = await index.read(() => [...index.graph.names()].sort());
  index.close();
  return { names, parsed: parse.mock.calls.map(([job]) => job.path).sort() };
}

const FILES = { "a.ts": "function a() {}", "b.ts": "function b() {}" };

test("a restart and a new worktree parse only what differs", async () => {
  const { dir, git, write } = repository(FILES);
  expect((await start(dir)).parsed).toEqual(["a.ts", "b.ts"]);
  expect(await start(dir)).toEqual({ names: ["a", "b"], parsed: [] });
  write({ "b.ts": "function c() {}" });
  expect(await start(dir)).toEqual({ names: ["a", "c"], parsed: ["b.ts"] });
  const worktree = path.join(root, "worktree");
  git("worktree", "add", "-q", worktree);
  expect(await start(worktree)).toEqual({ names: ["a", "b"], parsed: ["b.ts"] });
});

test("an edit that keeps the size and the modification time is seen", async () => {
  const dir = folder(FILES);
  const file = path.join(dir, "a.ts");
  utimesSync(file, 1, 1);
  await start(dir);
  writeFileSync(file, "function z() {}");
  utimesSync(file, 1, 1);
  expect((await start(dir)).names).toEqual(["b", "z"]);
});

test("a cache that cannot be written costs only time", async () => {
  writeFiles(root, { "a-file": "" });
  vi.stubEnv("CODEMAP_CACHE_DIR", path.join(root, "a-file", "cache"));
  expect((await start(folder(FILES))).names).toEqual(["a", "b"]);
});

test("a snapshot that went unused for a month is deleted", async () => {
  await start(folder(FILES));
  const stored = () =>
    readdirSync(path.join(cache, "snapshots-1")).map((name) => path.join(cache, "snapshots-1", name));
  for (const dir of stored()) utimesSync(dir, 1, 1);
  await start(folder(FILES));
  expect(stored().map((dir) => statSync(dir).mtimeMs > 1000)).toEqual([true]);
});

test("UTF-16, a BOM, CRLF and CR give the clean file's symbols", async () => {
  const text = "\uFEFF// é 👩‍🔧👩‍🔧👩‍🔧👩‍🔧\r\nfunction f() {\r\n}\r\n";
  const index = new ProjectIndex(
    folder({ "a.ts": text, "b.ts": Buffer.from(text, "utf16le"), "c.TS": text.replaceAll("\n", "") }),
    parsers,
  );
  const found = await index.read(() => index.graph.definitions("f").map(({ symbol }) => symbol.lines));
  expect(found).toEqual([
    [2, 3],
    [2, 3],
    [2, 3],
  ]);
});
