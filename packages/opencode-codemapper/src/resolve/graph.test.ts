import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extract, languageOf } from "../languages/registry.ts";
import { Graph, qualifiedName } from "./graph.ts";

async function graphOf(files, options) {
  const graph = new Graph(options);
  for (const [file, text] of Object.entries(files)) graph.set(await extract(file, text));
  return graph;
}

const edgesOf = (graph) =>
  [...graph.edges()].map(
    ({ path, line, callee }) => `${path}:${line} > ${callee.path} ${qualifiedName(callee.symbol)}`,
  );

const callersOf = (graph, name) =>
  graph
    .definitions(name)
    .flatMap((found) => graph.callers(found).map(({ path, line, kind }) => `${kind} ${path}:${line}`));

describe("imports", () => {
  const target = "export function run() {}";
  const caller = (from) => `import { run } from "${from}";\nrun();`;

  test.each([
    ["./x.js names x.ts", "./lib/x.js", "lib/x.ts", {}],
    ["./x.mjs names x.mts", "./lib/x.mjs", "lib/x.mts", {}],
    ["a folder names its index", "./lib", "lib/index.tsx", {}],
    ["a name with a dot keeps it", "./user.service", "user.service.ts", {}],
    [
      "tsconfig paths, with a BOM, comments and trailing commas",
      "@/x",
      "src/x.ts",
      { "tsconfig.json": '\uFEFF{ // aliases\r\n"compilerOptions": { "paths": { "@/*": ["./src/*"], }, }, }' },
    ],
    [
      "paths from an extended tsconfig are relative to it",
      "~lib",
      "lib/x.ts",
      {
        "tsconfig.json": '{ "extends": ["./configs/tsconfig.base"] }',
        "configs/tsconfig.base.json":
          '{ "extends": "../tsconfig.json", "compilerOptions": { "paths": { "~lib": ["../lib/x"] } } }',
      },
    ],
    [
      "paths from a referenced tsconfig",
      "@/x",
      "src/x.ts",
      {
        "tsconfig.json": '{ "references": [{ "path": "./tsconfig.app.json" }] }',
        "tsconfig.app.json": '{ "compilerOptions": { "paths": { "@/*": ["src/*"] } } }',
      },
    ],
    ["baseUrl", "lib/x", "src/lib/x.js", { "jsconfig.json": '{ "compilerOptions": { "baseUrl": "src" } }' }],
    [
      "a workspace package whose main is built from src",
      "@acme/core",
      "packages/core/src/main.ts",
      { "packages/core/package.json": '{ "name": "@acme/core", "main": "dist/main.js" }' },
    ],
    [
      "a workspace package's exports, with conditions and patterns",
      "core/tools/x",
      "core/source/x.ts",
      { "core/package.json": '{ "name": "core", "exports": { "./tools/*": { "import": "./source/*.js" } } }' },
    ],
    ["a package's own imports", "#x", "src/x.ts", { "package.json": '{ "imports": { "#*": "./src/*.ts" } }' }],
    ["broken manifests beside a relative import", "./x", "x.ts", { "package.json": "[1", "tsconfig.json": "null" }],
  ])("%s", async (_, specifier, file, manifests) => {
    const graph = await graphOf({ "main.ts": caller(specifier), [file]: target, ...manifests });
    expect(edgesOf(graph)).toEqual([`main.ts:2 > ${file} run`]);
  });

  test("a tsconfig may extend a file that is not in the index", async () => {
    const read = (file) => (file === "base.json" ? '{ "compilerOptions": { "paths": { "@/*": ["*"] } } }' : undefined);
    const graph = await graphOf(
      { "main.ts": caller("@/x"), "x.ts": target, "tsconfig.json": '{ "extends": "./base" }' },
      { read },
    );
    expect(edgesOf(graph)).toEqual(["main.ts:2 > x.ts run"]);
  });

  test("callers are found under every name that a chain of re-exports gives", async () => {
    const graph = await graphOf({
      "a.ts": "export default function run() {}",
      "b.ts": 'export { default as start } from "./a";',
      "c.ts":
        'export * from "./b"; export * from "./c"; export * as all from "./b"; export { start as default } from "./b";',
      "d.ts": 'import go, { start as begin, all } from "./c";\ngo();\nbegin();\nall.start();',
      "e.ts": 'import run from "library";\nrun();',
    });
    expect(callersOf(graph, "run")).toEqual(["call d.ts:2", "call d.ts:3", "call d.ts:4"]);
    expect(graph.unresolved("run")).toEqual([]);
  });

  test("`export *` passes on only what is exported", async () => {
    const graph = await graphOf({
      "a.ts": "function run() {}\nexport {};",
      "b.ts": target,
      "index.ts": 'export * from "./a"; export * from "./b";',
      "main.ts": caller("."),
    });
    expect(edgesOf(graph)).toEqual(["main.ts:2 > b.ts run"]);
  });

  test("a Python package is found under src, and when it is the project's own folder", async () => {
    const files = (prefix) => ({
      [`${prefix}__init__.py`]: "",
      [`${prefix}a.py`]: "def run(): ...",
      "tests/t.py": "from pkg.a import run\nrun()",
    });
    expect(edgesOf(await graphOf(files("lib/src/pkg/")))).toEqual(["tests/t.py:2 > lib/src/pkg/a.py run"]);
    expect(edgesOf(await graphOf(files(""), { name: "pkg" }))).toEqual(["tests/t.py:2 > a.py run"]);
  });

  test("a Rust crate of the workspace is found under the name that its user gives it", async () => {
    const graph = await graphOf({
      "core/Cargo.toml": '[package]\nname = "acme-core"\n[lib]\npath = "core.rs"',
      "core/core.rs": '#[path = "other.rs"]\npub mod jobs;\nfn log() {}',
      "core/other.rs": "pub fn run() { crate::log() }",
      "app/Cargo.toml": '[package]\nname = "app"\n[dependencies]\nbase = { package = "acme-core" }',
      "app/src/main.rs": "fn main() { base::jobs::run() }",
      "broken/Cargo.toml": "[package",
    });
    expect(edgesOf(graph)).toEqual(["app/src/main.rs:1 > core/other.rs run", "core/other.rs:1 > core/core.rs log"]);
  });
});

describe("calls that share a name", () => {
  test("are unresolved when the receiver is unknown, and left out when it is known to be external", async () => {
    const graph = await graphOf({
      "a.py": [
        "import os",
        "def append(x): ...",
        "def use(items):",
        "  items.append(1)",
        "  [].append(1)",
        "  os.append(1)",
      ].join("\n"),
    });
    expect(edgesOf(graph)).toEqual([]);
    expect(graph.unresolved("append").map(({ line }) => line)).toEqual([4]);
    const { unresolved } = graph.callees(graph.definitions("use")[0]);
    expect(unresolved.map(({ external }) => external)).toEqual([false, true, true]);
  });

  test("do not reach a function that a parameter or a local hides", async () => {
    const graph = await graphOf({
      "a.ts": "export function run() {}\nfunction f(run) { run() }\nfunction g() { { const run = pick(); run() } }",
      "a.go": "package a\nfunc run() func() { return nil }\nfunc f() {\nrun := run()\nrun()\n}",
    });
    expect(edgesOf(graph)).toEqual(["a.go:4 > a.go run"]);
  });

  test("reach only the overrides below the receiver's type", async () => {
    const graph = await graphOf({
      "a.ts":
        "class Base { run() {} }\nclass A extends Base { run() {} }\nclass B extends Base {}\nfunction f(b: B, any: Base) {\nb.run();\nany.run() }",
    });
    expect(callersOf(graph, "A.run")).toEqual(["implementation a.ts:6"]);
    const names = (name) =>
      graph.implementations(graph.definitions(name)[0]).map(({ symbol }) => qualifiedName(symbol));
    expect(names("Base")).toEqual(["A", "B"]);
    expect(names("Base::run")).toEqual(["A.run"]);
  });

  test("reach an object literal that is typed as the interface, imported under another name", async () => {
    const graph = await graphOf({
      "a.ts": "export interface Job { run(): void }\nexport const start = (job: Job) => job.run();",
      "b.ts": 'import type { Job as Task } from "./a";\nconst nightly: Task = { run() {} };',
    });
    expect(callersOf(graph, "nightly.run")).toEqual(["implementation a.ts:2"]);
  });
});

test("an answer follows a file that is changed, added or deleted", async () => {
  const graph = await graphOf({ "main.ts": 'import { make } from "./lib";\nmake().run();' });
  const lib = (type) => `class A { run() {} }\nclass B { run() {} }\nexport declare function make(): ${type};`;
  expect(graph.unresolved("run")).toHaveLength(1);
  graph.set(await extract("lib.ts", lib("A")));
  expect(callersOf(graph, "A.run")).toEqual(["call main.ts:2"]);
  graph.set(await extract("lib.ts", lib("B")));
  expect([callersOf(graph, "A.run"), callersOf(graph, "B.run")]).toEqual([[], ["call main.ts:2"]]);
  graph.delete("lib.ts");
  expect([[...graph.names()], graph.unresolved("run").length]).toEqual([[], 1]);
});

describe("odd code", () => {
  test("cycles of types, values and imports end", async () => {
    const graph = await graphOf({
      "a.ts": `import { x } from "./a"; export { x }; class A extends B {} class B extends A {} type T<U> = T<T<U>>;
        const a = b, b = a; function f() { return f() } declare const t: T<A>;
        x(); new A().m(); a.m(); f().m(); t.m(); function g<P extends Q, Q extends P>(p: P) { p.m(); p() }`,
    });
    expect(graph.unresolved("m")).toHaveLength(5);
  });

  test("a chain of 200 calls resolves to its end", async () => {
    const graph = await graphOf({
      "a.ts": `class A { next() { return this } end() {} }\nnew A()${".next()".repeat(200)}.end()`,
    });
    expect(callersOf(graph, "end")).toEqual(["call a.ts:2"]);
  });

  test.each([
    ["a.ts", "export function before() {}\nfunction broken( {\n\nexport function after() { before() }"],
    ["a.py", "def before(): ...\ndef broken(:\n  pass\ndef after(): before()"],
    ["a.go", "package a\nfunc before() {}\nvar = 1\nfunc after() { before() }"],
  ])("a syntax error in %s is reported, and the rest of the file is read", async (file, text) => {
    const graph = await graphOf({ [file]: text });
    expect(graph.file(file).syntaxErrors).toBe(true);
    expect(edgesOf(graph)).toEqual([`${file}:4 > ${file} before`]);
  });

  test("an unsupported file is an error that names it", async () => {
    await expect(extract("notes.txt", "")).rejects.toThrow(
      /Expected a file that ends in one of \.ts .*, but got notes\.txt/,
    );
  });

  test("however a file is damaged, the callers of its symbols are the edges that lead to them", async () => {
    const root = path.join(import.meta.dirname, "../../test/fixtures/languages");
    const sources = readdirSync(root, { recursive: true })
      .filter((file) => languageOf(file) && /\.(tsx?|c?js|py|go|rs|java)$/.test(file))
      .sort()
      .map((file) => [path.basename(file), readFileSync(path.join(root, file), "utf8")]);
    const property = fc.asyncProperty(
      fc.constantFrom(...sources),
      fc.nat(700),
      fc.nat(30),
      async ([file, text], at, cut) => {
        const graph = await graphOf({ [file]: text.slice(0, at) + text.slice(at + cut) });
        for (const definition of graph.symbols(file)) {
          const lines = graph
            .callers(definition)
            .filter(({ kind }) => kind === "call")
            .map(({ line }) => line);
          const edges = [...graph.edges()].filter(({ callee }) => callee === definition).map(({ line }) => line);
          expect(lines).toEqual(expect.arrayContaining(edges));
          graph.callees(definition);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
