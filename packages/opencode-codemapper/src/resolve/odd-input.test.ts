import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extract } from "../languages/registry.ts";
import { Graph } from "./graph.ts";

const repeated = (count, line, separator = "\n") => Array.from({ length: count }, (_, at) => line(at)).join(separator);

async function graphOf(files) {
  const graph = new Graph();
  for (const [file, text] of Object.entries(files)) graph.set(await extract(file, text));
  return graph;
}

const callLines = (graph, name) => graph.callers(graph.definitions(name)[0]).map(({ line }) => line);

test.each([
  ["a.ts", (sum) => `function one() {}\nconst total = ${sum};\nfunction last() {}\nlast();`],
  ["a.py", (sum) => `def one(): ...\ntotal = ${sum}\ndef last(): ...\nlast()`],
  ["a.go", (sum) => `package a; func one() {}\nvar total = ${sum}\nfunc last() {}\nvar _ = last()`],
  ["a.rs", (sum) => `fn one() {}\nfn total() { ${sum} }\nfn last() {}\nfn main() { last() }`],
  ["A.java", (sum) => `class A { int one() {}\nint total = ${sum};\nint last() {}\nint x = last(); }`],
])("nesting past the limit in %s is reported, and the rest of the file is read", async (file, around) => {
  const graph = await graphOf({ [file]: around(repeated(700, () => "one()", " + ")) });
  expect([graph.file(file).syntaxErrors, callLines(graph, "last")]).toEqual([true, [4]]);
});

describe("work that could grow without bound", () => {
  test("types that double at each step", async () => {
    const values = repeated(40, (at) => `const v${at + 1} = [v${at}, v${at}, v${at}] as const;`, " ");
    const types = repeated(40, (at) => `type T${at + 1}<U> = T${at}<U> | T${at}<[U, U]>;`, " ");
    const graph = await graphOf({
      "a.ts": `const v0 = new Map(); ${values} type T0<U> = U[]; ${types} declare const t: T40<string>;
        function last<U>(given: U) { return v40 } last(1).run(); t.run();`,
    });
    expect(callLines(graph, "last")).toEqual([2]);
  });

  test("modules that all import everything from each other", async () => {
    const imports = repeated(30, (at) => `from m${at} import *`, "; ");
    const modules = Array.from({ length: 30 }, (_, at) => [`m${at}.py`, `${imports}\ndef f${at}(): f0(); missing()`]);
    const graph = await graphOf(Object.fromEntries(modules));
    expect([callLines(graph, "f0").length, graph.unresolved("missing").length]).toEqual([30, 30]);
  });

  test("a variable that is assigned a thousand times", async () => {
    const graph = await graphOf({
      "a.py": `class A:\n def next(self): return self\nx = A()\n${repeated(1000, () => "x = x.next()")}`,
    });
    expect(callLines(graph, "next")).toHaveLength(1000);
  });

  test("a visitor with a hundred overloads", async () => {
    const types = repeated(100, (at) => `class N${at} {}`, " ");
    const visits = repeated(100, (at) => `void visit(N${at} node) {}`);
    const graph = await graphOf({ "A.java": `${types} class A { ${visits} void run(N99 last) { visit(last); } }` });
    expect([...graph.edges()].map(({ callee }) => callee.symbol.lines[0])).toEqual([100]);
  });

  test("a row of hashes inside a Python signature", async () => {
    const graph = await graphOf({ "a.py": `def last(a: ${"#".repeat(80)}\n int): ...\nlast()` });
    expect(callLines(graph, "last")).toEqual([3]);
  });
});

const SHARED_WORDS = `a b A B a() a.b() ( ) { } [ ] < > , ; : . = * "/x" 1 return if else for \n \n`;
const WORDS = {
  "a.ts": "class extends function const => this new import export from interface type @A app.get( app.use( `",
  "a.js": "class function var this new module.exports prototype require( /** */ @param @typedef {A}",
  "a.py": "class def self lambda import from as with @a.get( -> path( include( urlpatterns ''' #",
  "a.go": "package func type struct interface := range go var .Group( .GET( //go:build",
  "a.rs": "fn impl trait struct enum mod use let match :: ::< self Self a! cfg_if! #[cfg( axum .route( .nest( |",
  "A.java": "class interface enum record extends new this super static void :: -> ... @GetMapping( lombok. @Data",
};

test.each(Object.entries(WORDS))(
  "any run of tokens in %s gives symbols and edges within the file",
  async (file, own) => {
    const words = fc.array(fc.constantFrom(...`${SHARED_WORDS} ${own}`.split(" ")), { maxLength: 60, size: "max" });
    const property = fc.asyncProperty(words, async (tokens) => {
      const text = tokens.join(" ");
      const graph = await graphOf({ [file]: text });
      const calls = [...graph.edges(), ...graph.symbols(file).flatMap((definition) => graph.callers(definition))];
      const lines = [...graph.symbols(file).flatMap(({ symbol }) => symbol.lines), ...calls.map(({ line }) => line)];
      expect(lines.filter((line) => !(line >= 1 && line <= text.split("\n").length))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  },
);
