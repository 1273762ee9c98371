import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { extract, languageOf } from "../src/languages/registry.ts";
import { Graph, qualifiedName } from "../src/resolve/graph.ts";

const FIXTURES = path.join(import.meta.dirname, "fixtures/languages");

/** Each symbol of a fixture, and under it each call that reaches it. */
async function describeFixture(dir: string, rewrite = (text: string) => text): Promise<string> {
  const graph = new Graph();
  const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter(languageOf)
    .sort();
  for (const file of files) graph.set(await extract(file, rewrite(readFileSync(path.join(dir, file), "utf8"))));
  const lines = files.flatMap((file) =>
    graph.symbols(file).flatMap((definition) => {
      const { kind, lines, prototype } = definition.symbol;
      const calls = graph
        .callers(definition)
        .map(
          ({ path, line, caller, kind }) =>
            `  ${kind} at ${path}:${line} in ${caller ? qualifiedName(caller.symbol) : "the file"}`,
        );
      return [
        `${file}:${lines.join("-")} ${prototype ? "prototype" : kind} ${qualifiedName(definition.symbol)}`,
        ...calls,
      ];
    }),
  );
  return `${lines.join("\n")}\n`;
}

describe.each(readdirSync(FIXTURES))("%s", (language) => {
  const dir = path.join(FIXTURES, language);

  test("has the expected symbols and edges", async () => {
    await expect(await describeFixture(dir)).toMatchFileSnapshot(path.join(dir, "expected.txt"));
  });

  test("reads the same with a BOM, CRLF and trailing spaces", async () => {
    expect(
      await describeFixture(dir, (text) => `\uFEFF${text.replace(/(\\)?\n/g, (_, slash = "  ") => `${slash}\r\n`)}`),
    ).toBe(await describeFixture(dir));
  });
});
