import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ofKind, SHOP, useWorkspace } from "./workspace.ts";

const { ask, folder } = useWorkspace();
const many = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index));
let shop: string;
beforeAll(() => {
  shop = folder({}, SHOP);
});

describe("search", () => {
  const names = async (dir: string, args: object) =>
    (await ask(dir, "search", args)).map((item) => item.name ?? item.heading ?? item.code);

  test("ranks equal names first, then prefixes, then the rest, with product code before tests", async () => {
    const dir = folder({
      "a.ts": ["sparse", "reParse", "parseFile", "Parse", "parse"]
        .map((name) => `export function ${name}() {}`)
        .join("\n"),
      "a.test.ts": "export function parseX() {}",
    });
    expect(await names(dir, { query: "parse" })).toEqual([
      "parse",
      "Parse",
      "parseFile",
      "parseX",
      "reParse",
      "sparse",
    ]);
    expect(await names(dir, { query: "parse", exact: true })).toEqual(["parse"]);
  });

  test("puts a name with two of the words next after equal names, and constants and vendored code last", async () => {
    const dir = folder({
      "a.ts":
        "export const mapA = 1;\nexport function mapAll() {}\nexport function flatMergeMap() {}\nexport function map() {}",
      "vendor/b.ts": "export function mapB() {}",
    });
    expect(await names(dir, { query: "merge map" })).toEqual(["map", "flatMergeMap", "mapAll", "mapA", "mapB"]);
  });

  test.each([
    ["audit|flush", ["flush", "audit"]],
    ["audit  flush", ["flush", "audit"]],
    ["audit | flush |", ["flush", "audit"]],
    ["UserStore.save Orders::place", ["save", "place"]],
    ["where is audit?", []],
    ["getting started", ["Getting started"]],
    ["/v1/orders", ["POST /v1/orders"]],
    ["GET /v1/orders", []],
    ["endpoints", ["POST /v1/orders"]],
  ])("reads the query %j", async (query, expected) => {
    expect(await names(shop, { query })).toEqual(expected);
  });

  test("gives the best 50 and counts the rest", async () => {
    const dir = folder({
      "a.ts": [...many(900, (index) => `function item${index}() {}`), "function item() {}"].join("\n"),
    });
    const items = await ask(dir, "search", { query: "item" });
    expect([items.length, items[0].name, items.at(-1).message]).toEqual([51, "item", "851 more matches are left out."]);
  });

  test("stays in its path, which may be a folder that the index ignores", async () => {
    const dir = folder({
      "a/x.ts": "function f() {}",
      "ab/x.ts": "function f() {}",
      "node_modules/p/x.js": "function f() {}",
    });
    const paths = async (scope?: string) =>
      ofKind(await ask(dir, "search", { query: "f", path: scope }), "symbol", "path");
    expect(await paths()).toEqual(["a/x.ts", "ab/x.ts"]);
    for (const scope of ["a", "./a/", "@a", path.join(dir, "a"), "a\\x.ts"])
      expect(await paths(scope)).toEqual(["a/x.ts"]);
    expect(await paths("node_modules/p")).toEqual(["node_modules/p/x.js"]);
  });
});

describe("map", () => {
  const wide = () =>
    folder({
      "src/lib/z-core.ts": "export function rare() {}\nexport function popular() {}",
      ...Object.fromEntries(
        many(60, String).map((n) => [
          `src/app/f${n}.ts`,
          `import { popular } from "../lib/z-core";\nexport function f${n}() { popular(); }`,
        ]),
      ),
    });

  test("lists stats, then files", async () => {
    expect(await ask(shop, "map", { path: "docs" })).toMatchObject([
      {
        kind: "stats",
        path: "docs",
        filesByLanguage: { markdown: 1 },
        symbolsByType: { heading: 5 },
        totalFiles: 1,
        totalBytes: 103,
      },
      { kind: "file", path: "docs/guide.md", language: "markdown", sizeBytes: 103 },
    ]);
  });

  test("counts a translation file that ends in .ts, which is no gap in other answers", async () => {
    const dir = folder({ "de.ts": '<?xml version="1.0"?>\n<TS></TS>' });
    expect((await ask(dir, "map"))[0]).toMatchObject({ totalFiles: 0, skipped: { XML: 1 } });
    expect(await ask(dir, "search", { query: "x" })).toEqual([]);
  });

  test("groups by folder what is too long to list", async () => {
    expect(await ask(wide(), "map", {}, { maxBytes: 2000 })).toMatchObject([
      { kind: "stats", totalFiles: 61 },
      { kind: "notice", code: "map_output_optimized" },
      { kind: "directory", path: "src/app", fileCount: 60, filesByLanguage: { typescript: 60 } },
      { kind: "directory", path: "src/lib", fileCount: 1 },
    ]);
  });

  test("ranks a test helper after the project's own code", async () => {
    const dir = folder({
      "own.ts": "export function own() {}",
      "test/helper.ts": "export function help() {}",
      "test/a.ts": 'import { help } from "./helper";\nhelp();',
    });
    expect(ofKind(await ask(dir, "map", { budget: 900 }), "symbol", "name")).toEqual(["own", "help"]);
  });

  test("spends a budget on what is referenced most", async () => {
    const items = await ask(wide(), "map", { budget: 300 });
    expect(items.slice(1, 3)).toMatchObject([
      { path: "src/lib/z-core.ts", references: 60 },
      { name: "popular", references: 60 },
    ]);
    expect(items.at(-1).code).toBe("map_budget");
    expect(JSON.stringify(items).length).toBeLessThan(300 * 4);
  });
});

describe("outline", () => {
  test("gives Markdown's h1 to h3 with their lengths", async () => {
    const [file, ...sections] = await ask(shop, "outline", { file: "docs/guide.md" });
    expect(file).toMatchObject({ kind: "file", symbolCount: 4 });
    expect(sections.map(({ heading, level, line, lineCount }) => [heading, level, line, lineCount])).toEqual([
      ["Shop", 1, 1, 13],
      ["Getting started", 2, 3, 6],
      ["Orders", 2, 9, 5],
      ["Refunds | returns", 3, 11, 3],
    ]);
  });

  test("does not wait for an index that is being built", async () => {
    const dir = folder(
      Object.fromEntries(many(1500, String).map((n) => [`f${n}.ts`, "function f() { f(); }\n".repeat(30)])),
    );
    let outlined: Promise<unknown> | undefined;
    const order: string[] = [];
    await ask(
      dir,
      "map",
      {},
      {
        progress(done, total) {
          outlined ??= ask(dir, "outline", { file: "f0.ts" }).then(() => order.push("outline"));
          if (done === total) order.push("index");
        },
      },
    );
    await outlined;
    expect(order).toEqual(["outline", "index"]);
  });

  test("refuses a folder and a binary file by name", async () => {
    await expect(ask(shop, "outline", { file: "src" })).rejects.toThrow("src is a folder");
    await expect(ask(folder({ "clip.ts": new Uint8Array(99) }), "outline", { file: "clip.ts" })).rejects.toThrow(
      "clip.ts: binary",
    );
  });
});

describe("expand", () => {
  test("marks calls through an interface, and lists calls that it cannot place", async () => {
    expect(await ask(shop, "expand", { symbol: "OrderStore.save", source: true })).toMatchObject([
      {
        kind: "definition",
        name: "save",
        owner: "OrderStore",
        lines: [6, 8],
        source: "  save(id: string): void {\n    audit(id);\n  }",
      },
      {
        kind: "caller",
        target: "OrderStore.save",
        caller: "Orders.place",
        callerType: "method",
        path: "src/orders.ts",
        line: 7,
      },
      { kind: "caller", caller: "archive", via: "implementation", through: "Store.save" },
      { kind: "callee", source: "OrderStore.save", callee: "audit", path: "src/store.ts", line: 17, resolved: true },
      { kind: "unresolved_call", name: "save", caller: "flush", line: 16 },
    ]);
  });

  test("an unplaced call in another language is no possible caller", async () => {
    const dir = folder({ "a.ts": "function save() {}", "b.py": "def f(x):\n    x.save()\n" });
    expect(await ask(dir, "expand", { symbol: "save" })).toMatchObject([{ kind: "definition" }]);
  });

  test("lists tests and implementations", async () => {
    expect(ofKind(await ask(shop, "expand", { symbol: "Orders::place()" }), "test")).toMatchObject([
      { testName: "places an order", line: 3, callLine: 4 },
    ]);
    expect(ofKind(await ask(shop, "expand", { symbol: "Store" }), "implementation", "name")).toEqual(["OrderStore"]);
  });

  test("keeps namesakes apart, and takes a file or module to choose one", async () => {
    const module = (user: string) => `export function run() {}\nfunction ${user}() { run(); }`;
    const dir = folder({
      "a.ts": module("usesA"),
      "b.ts": module("usesB"),
      "app/c.ts": 'import { run } from "../b";\nrun();',
    });
    const callers = async (args: object) =>
      ofKind(await ask(dir, "expand", args), "caller").map((item) => `${item.caller} ${item.definedAt ?? ""}`.trim());
    expect(await callers({ symbol: "run" })).toEqual(["usesA a.ts:1", "<module> b.ts:1", "usesB b.ts:1"]);
    expect(await callers({ symbol: "run", path: "b.ts" })).toEqual(["<module>", "usesB"]);
    expect(await callers({ symbol: "a.run" })).toEqual(["usesA"]);
    expect((await ask(dir, "expand", { symbol: "run", path: "app" })).at(-1).message).toBe(
      "2 calls outside app/ are left out.",
    );
  });

  test("names near matches when there is no such symbol", async () => {
    await expect(ask(shop, "expand", { symbol: "check" })).rejects.toThrow(
      'No symbol is named "check". Similar: checkout.',
    );
    expect(ofKind(await ask(shop, "expand", { symbol: "CHECK", fuzzy: true }), "definition", "name")).toEqual([
      "checkout",
    ]);
  });

  test("cuts long source at a line, and says where to read on", async () => {
    const dir = folder({ "a.ts": `function f() {\n${"  let x;\n".repeat(999)}}` });
    const [{ source }, notice] = await ask(dir, "expand", { symbol: "f", source: true }, { maxBytes: 2000 });
    expect(notice.suggestedAction).toBe(`Read a.ts from line ${source.split("\n").length + 1}.`);
  });
});

describe("path", () => {
  test("goes through an interface to its implementation", async () => {
    const [{ steps }] = await ask(shop, "path", { from: "archive", to: "audit" });
    expect(steps).toMatchObject([
      { name: "archive" },
      { name: "OrderStore.save", via: "implementation" },
      { name: "audit", line: 17 },
    ]);
  });

  test("is empty without a chain, and an error without a symbol", async () => {
    expect(await ask(shop, "path", { from: "audit", to: "checkout" })).toEqual([]);
    await expect(ask(shop, "path", { from: "audit", to: "nothing" })).rejects.toThrow('No symbol is named "nothing"');
  });
});
