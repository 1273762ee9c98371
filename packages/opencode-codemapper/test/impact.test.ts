import { rmSync } from "node:fs";
import path from "node:path";
import { createProject } from "testkit";
import { expect, test } from "vitest";
import { ofKind, SHOP, useWorkspace } from "./workspace.ts";

const { ask, folder, repository } = useWorkspace();

function shop() {
  const project = repository({}, SHOP);
  const edit = (file: string, from: string | RegExp, to: string) =>
    project.write({ [file]: project.read(file).replace(from, to) });
  return { ...project, edit };
}

const changes = (items) => ofKind(items, "changed").map((item) => `${item.change} ${item.name}`);

test("names the changed method but not its class, its callers, and tests at any distance", async () => {
  const { dir, edit } = shop();
  edit("src/store.ts", "audit(id);", "audit(id, 2);");
  edit("docs/guide.md", "Shop", "Store");
  const items = await ask(dir, "impact");
  expect(items[0]).toEqual({ kind: "impact", base: "HEAD", changedFiles: 2, changedSymbols: 1, testFiles: 1 });
  expect(changes(items)).toEqual(["modified save"]);
  expect(ofKind(items, "caller", "caller")).toEqual(["Orders.place", "archive"]);
  expect(ofKind(items, "test_file")).toEqual([
    { kind: "test_file", path: "src/orders.test.ts", tests: 1, distance: 2 },
  ]);
  expect(items.at(-1).message).toContain("docs/guide.md");
});

test("finds the calls that still name a removed symbol", async () => {
  const { dir } = shop();
  rmSync(path.join(dir, "src/orders.ts"));
  const items = await ask(dir, "impact");
  expect(changes(items)).toContain("removed place");
  expect(ofKind(items, "caller")).toContainEqual(
    expect.objectContaining({ target: "Orders.place", caller: "checkout" }),
  );
  expect(ofKind(items, "test_file", "path")).toEqual(["src/orders.test.ts"]);
  await expect(ask(dir, "expand", { symbol: "Orders.place" })).rejects.toThrow("No symbol");
});

test("follows a call through a deleted re-export to a deleted function", async () => {
  const { dir } = repository({
    "lib/tax.ts": "export function tax() {}",
    "lib/index.ts": 'export * from "./tax";',
    "app.ts": 'import { tax } from "./lib";\nfunction total() { tax(); }',
  });
  rmSync(path.join(dir, "lib"), { recursive: true });
  expect(ofKind(await ask(dir, "impact"), "caller", "caller")).toEqual(["total"]);
});

test("moved code and other line endings are no change, and an untracked file is one", async () => {
  const { dir, edit, write } = shop();
  edit("src/store.ts", /\n/g, "\r\n\r\n");
  write({ "src/naïve file.ts": "export function fresh() {}" });
  expect(changes(await ask(dir, "impact"))).toEqual(["added fresh"]);
});

test("a changed constant reaches the tests of its file's functions", async () => {
  const { dir, write } = repository({
    "a.ts": "const RATE = 1;\nexport function tax() { return RATE; }",
    "a.test.ts": 'import { tax } from "./a";\nit("taxes", () => tax());',
  });
  write({ "a.ts": "const RATE = 2;\nexport function tax() { return RATE; }" });
  expect(ofKind(await ask(dir, "impact"), "test_file", "path")).toEqual(["a.test.ts"]);
});

test("a call in a test file's set-up counts for that file", async () => {
  const { dir, write } = repository({
    "a.ts": "export function open() {}",
    "test/app.ts": 'import { open } from "../a";\nbeforeEach(() => open());\nit("runs", () => {});',
  });
  write({ "a.ts": "export function open() { return 1; }" });
  expect(ofKind(await ask(dir, "impact"), "test_file", "path")).toEqual(["test/app.ts"]);
});

test("a test that may call a changed method is among those to run", async () => {
  const { dir, write } = repository({
    "shop.py": "class Cart:\n    def total(self):\n        return 1\n",
    "test_shop.py": "def test_total(fixture):\n    fixture.total()\n",
  });
  write({ "shop.py": "class Cart:\n    def total(self):\n        return 2\n" });
  expect(ofKind(await ask(dir, "impact"), "test_file", "path")).toEqual(["test_shop.py"]);
});

test("a clean branch is compared with where it left main, from a subfolder too", async () => {
  const { dir, edit, git, commit } = shop();
  git("checkout", "-qb", "work");
  edit("src/orders.ts", '"old"', '"older"');
  commit();
  git("checkout", "-q", "main");
  edit("src/orders.ts", '"all"', '"none"');
  commit();
  git("checkout", "-q", "work");
  expect(changes(await ask(dir, "impact"))).toEqual(["modified archive"]);
  expect(ofKind(await ask(path.join(dir, "src"), "impact", { base: "main" }), "changed", "path")).toEqual([
    "orders.ts",
  ]);
});

test("before the first commit everything is new", async () => {
  const { dir } = createProject(folder({ "a.ts": "function f() {}" }), process.env);
  expect(changes(await ask(dir, "impact"))).toEqual(["added f"]);
});

test("an unknown base, an option as base, and a folder outside git are errors", async () => {
  const { dir } = shop();
  await expect(ask(dir, "impact", { base: "nope" })).rejects.toThrow('git knows no "nope"');
  await expect(ask(dir, "impact", { base: "--output=x" })).rejects.toThrow('git knows no "--output=x"');
  await expect(ask(folder(), "impact")).rejects.toThrow("not a git repository");
});
