import { execFile } from "node:child_process";
import { cpSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { type Files, HOSTS, packageDir, type SessionOptions, until } from "testkit";
import { useServer, useWorld } from "testkit/vitest";
import { describe, expect, test } from "vitest";
import { CLI, ofKind, SHOP, useWorkspace } from "./workspace.ts";

const workspace = useWorkspace();

const hosts = HOSTS.map((name) => {
  const world = useWorld(name, {
    plugins: [packageDir("opencode-codemapper")],
    env: { CODEMAP_CACHE_DIR: workspace.cache },
  });
  const server = useServer(world);

  /** What the model gets back for one tool call. */
  async function raw(dir: string, tool: string, args: object, options?: SessionOptions): Promise<string> {
    world.model.script(({ results }) => (results.length ? { text: "Done" } : { calls: [{ name: tool, args }] }));
    await (await server.session(dir, options)).ask("Go");
    return world.model.requests.at(-1)?.results[0] ?? "";
  }
  async function ask(...call: Parameters<typeof raw>) {
    const output = await raw(...call);
    expect(output).toMatch(/^\[/);
    return JSON.parse(output);
  }
  return { name, world, server, raw, ask };
});

describe.each(hosts)("on $name", ({ world, server, raw, ask }) => {
  const callers = async (dir: string, symbol: string) =>
    ofKind(await ask(dir, "expand", { symbol }), "caller", "caller");
  const shop = (files?: Files) => workspace.repository(files, SHOP);
  const deny = (permission: string, pattern: string) => ({ rules: [{ permission, pattern, action: "deny" }] });

  test("the six tools answer, and cost under 650 tokens to offer", async () => {
    const { dir, write, read } = shop();
    write({ "src/store.ts": read("src/store.ts").replace("id, level", "level, id") });
    expect(await ask(dir, "search", { query: "POST /v1/orders" })).toEqual([
      {
        kind: "endpoint",
        name: "POST /v1/orders",
        method: "POST",
        route: "/v1/orders",
        path: "src/server.ts",
        line: 9,
      },
    ]);
    expect((await ask(dir, "map", {}))[0]).toMatchObject({ kind: "stats", engine: "builtin", totalFiles: 5 });
    expect(ofKind(await ask(dir, "outline", { file: "@src/orders.ts" }), "symbol", "name")).toContain("place");
    const [chain] = await ask(dir, "path", { from: "checkout", to: "audit" });
    expect(chain.steps.map(({ name }) => name)).toEqual(["checkout", "Orders.place", "OrderStore.save", "audit"]);
    expect(ofKind(await ask(dir, "impact", {}), "test_file", "path")).toEqual(["src/orders.test.ts"]);

    const offered = JSON.parse(world.model.requests[0].raw).tools.map((tool) => tool.function);
    const ours = offered.filter(({ name }) => ["search", "map", "outline", "expand", "path", "impact"].includes(name));
    expect(ours).toHaveLength(6);
    expect(JSON.stringify(ours).length / 4).toBeLessThan(650);
  });

  test("callers of this.repo.save() go to the field's class alone", async () => {
    const { dir } = shop();
    expect(await callers(dir, "OrderStore.save")).toContain("Orders.place");
    expect(await callers(dir, "UserStore.save")).toEqual([]);
  });

  test("Python's items.append is no call of the project's append", async () => {
    const { dir } = workspace.repository({
      "a.py": "def append(x):\n    pass\n\ndef fill(items):\n    items.append(1)\n\ndef real():\n    append(1)\n",
    });
    expect(await callers(dir, "append")).toEqual(["real"]);
  });

  test("renamed, default and re-exported imports, .js for .ts, tsconfig paths and workspace packages resolve", async () => {
    const { dir } = workspace.repository({
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@app/*": ["./lib/src/*"] } } }',
      "lib/package.json": '{ "name": "@shop/lib", "main": "src/index.ts" }',
      "lib/src/tax.ts": "export function tax() {}\nexport default tax;",
      "lib/src/index.ts": 'export { tax as levy } from "./tax.js";',
      "a.ts": 'import { tax as t } from "./lib/src/tax.js";\nfunction renamed() { t(); }',
      "b.ts": 'import anything from "./lib/src/tax";\nfunction byDefault() { anything(); }',
      "c.ts": 'import { tax } from "@app/tax";\nfunction byPaths() { tax(); }',
      "d.ts": 'import { levy } from "@shop/lib";\nfunction byPackage() { levy(); }',
    });
    expect(await callers(dir, "tax")).toEqual(["renamed", "byDefault", "byPaths", "byPackage"]);
  });

  test("object methods, arrow constants, decorated and nested functions are symbols with callers", async () => {
    const { dir } = workspace.repository({
      "a.ts":
        "const api = { get() {} };\nconst arrow = () => {};\nfunction main() { function inner() {} inner(); api.get(); arrow(); }",
      "b.py": "import functools\n\n@functools.cache\ndef decorated():\n    pass\n\ndef main():\n    decorated()\n",
    });
    for (const symbol of ["api.get", "arrow", "inner", "decorated"])
      expect(await callers(dir, symbol)).toEqual(["main"]);
  });

  test("an edit, a new file, a rename, a deletion and a branch change show in the next answer", async () => {
    const caller = (name: string) => `import { f } from "./f";\nfunction ${name}() { f(); }`;
    const { dir, write, git, commit } = workspace.repository({
      "f.ts": "export function f() {}",
      "a.ts": caller("one"),
    });
    const places = async () =>
      (await ask(dir, "expand", { symbol: "f" })).slice(1).map((item) => `${item.path} ${item.caller}`);
    expect(await places()).toEqual(["a.ts one"]);
    git("checkout", "-qb", "work");
    write({ "a.ts": caller("two"), "b.ts": caller("new_") });
    expect(await places()).toEqual(["a.ts two", "b.ts new_"]);
    renameSync(path.join(dir, "a.ts"), path.join(dir, "c.ts"));
    rmSync(path.join(dir, "b.ts"));
    expect(await places()).toEqual(["c.ts two"]);
    commit();
    git("checkout", "-q", "main");
    expect(await places()).toEqual(["a.ts one"]);
  });

  test("in the host's Bun too, a watched tree agrees with a fresh scan after any changes", async () => {
    const script = `await (await import("./watched-tree.ts")).checkWatchedTree(${JSON.stringify(workspace.root)})`;
    const options = { cwd: import.meta.dirname, env: { BUN_BE_BUN: "1" } };
    expect(await world.exec(world.bin, ["-e", script], options)).toMatchObject({ code: 0, stderr: "" });
  });

  test("a missing path, an unsupported language and a parser crash are named, never a bare []", async () => {
    const { dir } = shop({ "App.kt": "fun main() {}", "deep.ts": `x = ${"[\n".repeat(300_000)}` });
    expect(await raw(dir, "search", { query: "x", path: "nowhere" })).toContain("nowhere does not exist");
    expect(await raw(dir, "outline", { file: "App.kt" })).toContain(".kt is not supported");
    expect(await ask(dir, "search", { query: "main" })).toMatchObject([
      { kind: "notice", message: "Not indexed in full: deep.ts (parser failed), App.kt (unsupported language)." },
    ]);
    expect(await callers(dir, "audit")).toEqual(["OrderStore.save"]);
  });

  test("a nested worktree, ignored folders, a link loop, minified code and a syntax error are skipped and counted", async () => {
    const { dir, git } = shop({
      ".gitignore": "out/\n",
      "bundle.js": "function audit(){};".repeat(280_000),
      "broken.py": "def fine():\n    pass\n\ndef broken(:\n",
    });
    git("worktree", "add", "-q", "trees/copy");
    cpSync(path.join(dir, "src"), path.join(dir, "out"), { recursive: true });
    cpSync(path.join(dir, "src"), path.join(dir, "node_modules/shop"), { recursive: true });
    symlinkSync(dir, path.join(dir, "src/loop"), "junction");
    expect(ofKind(await ask(dir, "search", { query: "audit|fine" }), "symbol", "path").sort()).toEqual([
      "broken.py",
      "src/store.ts",
    ]);
    expect((await ask(dir, "map", {}))[0].skipped).toEqual({
      "nested worktree": 1,
      "symbolic link": 1,
      minified: 1,
      "syntax errors": 1,
    });
  });

  test("a cache that was cut in half rebuilds itself", async () => {
    const { dir } = shop();
    await promisify(execFile)(process.execPath, [CLI, "map"], { cwd: dir });
    const store = path.join(workspace.cache, "snapshots-1");
    const [newest] = readdirSync(store)
      .map((name) => path.join(store, name))
      .sort((a, b) => statSync(b).birthtimeMs - statSync(a).birthtimeMs);
    const shards = readdirSync(newest)
      .map((name) => path.join(newest, name))
      .map((file) => ({ file, half: statSync(file).size >> 1 }));
    for (const { file, half } of shards) truncateSync(file, half);
    expect(await callers(dir, "audit")).toEqual(["OrderStore.save"]);
    await until(() => shards.every(({ file, half }) => statSync(file).size > half));
  });

  test("a query with a leading dash or regex characters is text", async () => {
    const { dir } = workspace.repository({ "a.md": "# --force\n\n# f(.*)[x\n\n# fax\n" });
    expect(ofKind(await ask(dir, "search", { query: "--force" }), "doc_section", "heading")).toEqual(["--force"]);
    expect(ofKind(await ask(dir, "search", { query: "(.*)[" }), "doc_section", "heading")).toEqual(["f(.*)[x"]);
    expect(await ask(dir, "search", { query: "f.x" })).toEqual([]);
  });

  test("the host's rules decide about a path outside the project, behind a link too", async () => {
    const { dir } = shop();
    const outside = workspace.folder({
      "far.ts": "export function faraway() {}",
      "private/key.ts": "export function farKey() {}",
    });
    symlinkSync(outside, path.join(dir, "link"), "junction");
    const rules = (action: string) => ({ rules: [{ permission: "external_directory", pattern: "*", action }] });
    for (const target of [outside, "link"]) {
      expect(await raw(dir, "search", { query: "far", path: target }, rules("deny"))).not.toContain("faraway");
    }
    expect(await raw(dir, "outline", { file: "link/far.ts" }, rules("deny"))).not.toContain("faraway");
    const partly = { rules: [...rules("allow").rules, ...deny("external_directory", "*/private/*").rules] };
    expect(ofKind(await ask(dir, "search", { query: "far", path: outside }, partly), "symbol", "path")).toEqual([
      `../${path.basename(outside)}/far.ts`,
    ]);

    const seen = server.events.length;
    const answer = raw(dir, "outline", { file: path.join(outside, "far.ts") }, rules("ask"));
    await server.reply(
      dir,
      await until(() => server.events.slice(seen).find(({ type }) => type === "permission.asked")),
      "once",
    );
    expect(await answer).toContain("faraway");
  });

  test("nothing is shown from a file that read may not show", async () => {
    const { dir, write, read } = shop();
    write({ "src/store.ts": read("src/store.ts").replace("id, level", "level, id") });
    symlinkSync(path.join(dir, "src/store.ts"), path.join(dir, "alias.ts"));
    const calls: [string, object][] = [
      ["search", { query: "store|level" }],
      ["map", { budget: 5000 }],
      ["outline", { file: "alias.ts" }],
      ["expand", { symbol: "Orders.place" }],
      ["expand", { symbol: "aud", fuzzy: true, source: true }],
      ["impact", {}],
    ];
    for (const [tool, args] of calls) {
      const output = await raw(dir, tool, args, deny("read", "*store.ts"));
      expect(output).not.toMatch(/OrderStore|audit|"path":"src\/store/);
      expect(output).toMatch(/permission|rule/i);
    }
    expect(await callers(dir, "audit")).toEqual(["OrderStore.save"]);
  });

  test("a one-off run ends by itself, and leaves its snapshot", async () => {
    const cache = workspace.folder();
    world.model.script(({ results }) => (results.length ? { text: "Done" } : { calls: [{ name: "map", args: {} }] }));
    const { code, stdout } = await world.run("Go", { cwd: shop().dir, env: { CODEMAP_CACHE_DIR: cache } });
    expect([code, stdout]).toEqual([0, expect.stringContaining("totalFiles")]);
    await until(() => readdirSync(cache, { recursive: true }).length > 2);
  });

  test("a result over the host's cap stays whole JSON, and says what it left out", async () => {
    const calls = Array.from({ length: 2000 }, (_, index) => `function größe${index}() { f(); }`);
    const { dir } = workspace.repository({ "a.ts": `function g() {}\nfunction f() { g(); }\n${calls.join("\n")}` });
    const items = await ask(dir, "expand", { symbol: "f" });
    expect(ofKind(items, "callee", "callee")).toEqual(["g"]);
    expect(items.at(-1).message).toBe(`Left out to fit: ${2000 - ofKind(items, "caller").length} caller.`);
  });
});

test("two hosts index one repository at once", async () => {
  const { dir } = workspace.repository({}, SHOP);
  const answers = await Promise.all(hosts.map(({ ask }) => ask(dir, "expand", { symbol: "audit" })));
  expect(ofKind(answers[0], "caller", "caller")).toEqual(["OrderStore.save"]);
  expect(answers[1]).toEqual(answers[0]);
});

test("the workers end with their host", async () => {
  for (const { world, server } of hosts) {
    const workers = () => world.processes().filter(({ command }) => /-worker\.js/.test(command));
    expect(workers()).not.toEqual([]);
    await server.close();
    await until(() => workers().length === 0);
  }
});
