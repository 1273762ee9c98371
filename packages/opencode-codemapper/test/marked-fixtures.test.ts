import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { extract } from "../src/languages/registry.ts";
import { Graph, qualifiedName } from "../src/resolve/graph.ts";

// Each fixture is a small project, with `=== path` above each file. A comment `> …` says what its line must give.

const MARK = /(?:\/\/|#) > (.*)$/;

function fixtures(folder) {
  const dir = path.join(import.meta.dirname, "fixtures", folder);
  return readdirSync(dir).map((name) => {
    const parts = readFileSync(path.join(dir, name), "utf8").split(/^=== (.*)\r?\n/m);
    const files = parts.flatMap((text, at) => (at && at % 2 === 0 ? [[parts[at - 1], text]] : []));
    const marks = files.flatMap(([file, text]) =>
      text
        .split(/\r?\n/)
        .flatMap((code, at) => (MARK.test(code) ? [{ file, line: at + 1, said: MARK.exec(code)[1] }] : [])),
    );
    return { name, files, marks };
  });
}

async function graphOf(files) {
  const graph = new Graph();
  for (const [file, text] of files) graph.set(await extract(file, text));
  return graph;
}

test.each(fixtures("calls"))("the calls of $name reach what their marks name", async ({ files, marks }) => {
  const graph = await graphOf(files);
  const listed = (file, line, names) => `${file}:${line} ${names.sort().join(" ") || "nothing"}`;
  const found = marks.map(({ file, line, said }) => {
    const callees = [...graph.edges(file)].filter((edge) => edge.line === line).map(({ callee }) => callee.symbol);
    // `name@4` tells namesakes apart by their first line.
    return listed(
      file,
      line,
      callees.map((symbol) => qualifiedName(symbol) + (said.includes("@") ? `@${symbol.lines[0]}` : "")),
    );
  });
  expect(found).toEqual(marks.map(({ file, line, said }) => listed(file, line, said.split(" "))));
});

describe("endpoints", () => {
  const endpointsOf = (graph) =>
    [...graph.files()].flatMap(({ path: file, symbols }) =>
      symbols.filter(({ kind }) => kind === "endpoint").map(({ name, lines }) => `${file}:${lines[0]} ${name}`),
    );

  test.each(fixtures("endpoints"))("of $name are the marked ones, with their whole paths", async ({ files, marks }) => {
    const marked = marks.flatMap(({ file, line, said }) => said.split(", ").map((name) => `${file}:${line} ${name}`));
    expect(endpointsOf(await graphOf(files))).toEqual(marked);
  });

  test("follow a change of prefix in another file, and survive routers that mount each other", async () => {
    const mounting = (prefix) =>
      `import { router } from "./b"; export const app = express(); app.use("${prefix}", router);`;
    const graph = await graphOf([
      ["a.ts", mounting("/old")],
      ["b.ts", 'import { app } from "./a"; export const router = Router(); router.get("/x", show); router.use(app);'],
    ]);
    expect(graph.definitions("GET /old/x")).toHaveLength(1);
    graph.set(await extract("a.ts", mounting("/new")));
    expect([graph.definitions("GET /old/x"), endpointsOf(graph)]).toEqual([[], ["b.ts:1 GET /new/x"]]);
  });
});
