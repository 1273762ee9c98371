import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { ofKind, REPLAYED_CM, SHOP, useWorkspace } from "./workspace.ts";

const { ask, root } = useWorkspace();

describe.skipIf(process.platform === "win32")("with cm", () => {
  beforeEach(() => void vi.stubEnv("CODEMAPPER_BIN", REPLAYED_CM));

  test("search splits alternatives, and reads long signatures and headings with a bar", async () => {
    expect(await ask(SHOP, "search", { query: "audit refunds" })).toEqual([
      {
        kind: "symbol",
        name: "audit",
        symbolType: "function",
        path: "src/store.ts",
        lines: [17, 22],
        signature: "( id: string | number, level = 1, )",
        exported: true,
      },
      { kind: "doc_section", heading: "Refunds | returns", level: 3, path: "docs/guide.md", line: 11 },
    ]);
    expect(await ask(SHOP, "search", { query: "-x" })).toEqual([]);
  });

  test("map names the engine", async () => {
    const items = await ask(SHOP, "map", { path: "src" });
    expect(items[0]).toMatchObject({
      engine: "cm",
      path: "src",
      totalFiles: 4,
      filesByLanguage: { typescript: 4 },
      symbolsByType: { class: 3 },
    });
    expect(ofKind(items, "file", "path")).toEqual([
      "src/orders.test.ts",
      "src/orders.ts",
      "src/server.ts",
      "src/store.ts",
    ]);
  });

  test("outline lists code and Markdown", async () => {
    expect(ofKind(await ask(SHOP, "outline", { file: "src/orders.ts" }), "symbol", "name")).toEqual([
      "Orders",
      "place",
      "archive",
      "flush",
    ]);
    const sections = ofKind(await ask(SHOP, "outline", { file: "docs/guide.md" }), "doc_section");
    expect(sections.map(({ line, lineCount }) => [line, lineCount])).toEqual([
      [1, 13],
      [3, 6],
      [9, 5],
      [11, 3],
    ]);
  });

  test("expand and path keep their shapes", async () => {
    const items = await ask(SHOP, "expand", { symbol: "Orders.place" });
    expect(items).toContainEqual({
      kind: "caller",
      target: "place",
      caller: "checkout",
      callerType: "function",
      path: "src/server.ts",
      line: 5,
    });
    expect(ofKind(items, "callee", "callee")).toContain("save");
    expect(ofKind(items, "test")).toMatchObject([{ path: "src/orders.test.ts", line: 3, callLine: 4 }]);
    const [{ steps }] = await ask(SHOP, "path", { from: "checkout", to: "place" });
    expect(steps.map(({ name }) => name)).toEqual(["checkout", "place"]);
    expect(await ask(SHOP, "path", { from: "audit", to: "checkout" })).toEqual([]);
    await expect(ask(SHOP, "path", { from: "audit", to: "nothing" })).rejects.toThrow('no symbol named "nothing"');
  });

  test("files that may not be read stay hidden", async () => {
    expect(
      await ask(SHOP, "search", { query: "audit" }, { canRead: (file) => !file.endsWith("store.ts") }),
    ).toMatchObject([{ code: "files_hidden" }]);
  });

  test("a failing or missing cm is an error", async () => {
    vi.stubEnv("RECORD_FROM", "");
    await expect(ask(SHOP, "search", { query: "unrecorded" })).rejects.toThrow("cm query failed: Nothing is recorded");
    vi.stubEnv("CODEMAPPER_BIN", path.join(root, "none"));
    await expect(ask(SHOP, "map")).rejects.toThrow("none, which is not a program");
  });

  test("the option overrides the variable, and finds cm in ~/.local/bin", async () => {
    const engine = async (choice?: string) => (await ask(SHOP, "map", { path: "src" }, { engine: choice }))[0].engine;
    expect(await engine("builtin")).toBe("builtin");
    vi.stubEnv("CODEMAPPER_BIN", "");
    mkdirSync(path.join(root, ".local/bin"), { recursive: true });
    symlinkSync(REPLAYED_CM, path.join(root, ".local/bin/cm"));
    expect([await engine(), await engine("cm")]).toEqual(["builtin", "cm"]);
  });
});
