import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CLI, SHOP, useWorkspace } from "./workspace.ts";

const { folder, cache } = useWorkspace();
const codemap = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8" });

test("prints what the README shows, and keeps its state in an owner-only cache", () => {
  const dir = folder({}, SHOP);
  const readme = readFileSync(path.join(import.meta.dirname, "../README.md"), "utf8");
  const examples = [...readme.matchAll(/^\$ codemap (.*)\n([^`]*)/gm)];
  expect(examples).toHaveLength(2);
  for (const [, words, output] of examples) expect(codemap(dir, ...words.split(" ")).stdout).toBe(output);
  expect(readdirSync(dir)).toEqual(["docs", "src"]);
  if (process.platform !== "win32") expect(statSync(path.join(cache, "snapshots-1")).mode & 0o77).toBe(0);
});

test("exports each resolved call, with `new` pointing at the class", () => {
  const edges = JSON.parse(codemap(cache, "-C", SHOP, "edges", "src/server.ts", "--json").stdout);
  const at = { path: "src/server.ts", line: 5, caller: "checkout", calleePath: "src/orders.ts" };
  expect(edges).toEqual([
    { ...at, callee: "Orders", calleeLines: [3, 9] },
    { ...at, callee: "Orders.place", calleeLines: [6, 8] },
  ]);
});

test("takes a query that starts with a dash, and keeps a file's escape codes from the terminal", () => {
  const dir = folder({ "a.md": "# --force \x1b]0;title\x07\x1b[31mred" });
  expect(codemap(dir, "search", "--force").stdout).toBe("a.md:1  # --force red\n");
});

test("fails with the cause on stderr", () => {
  expect(codemap(SHOP, "outline", "none.ts", "--json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("none.ts does not exist"),
  });
  expect(codemap(SHOP, "map", "--budget", "few")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("budget"),
  });
});
