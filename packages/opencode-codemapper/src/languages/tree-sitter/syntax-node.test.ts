import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGrammar } from "./parse.ts";

const FIXTURES = path.join(import.meta.dirname, "../../../test/fixtures/languages");
const GRAMMARS = { python: "py", go: "go", rust: "rs", java: "java", c: "c", ruby: "rb", php: "php" };

const ours = (node) => [node.type, node.role ?? null, node.start, node.end, node.children.map(ours)];

function theirs(node, role = null) {
  const children = node.children.flatMap((child, index) =>
    child.isNamed && (!child.isExtra || child.isError) ? [theirs(child, node.fieldNameForChild(index))] : [],
  );
  return [node.type, role, node.startIndex, node.endIndex, children];
}

test.each(Object.entries(GRAMMARS))("%s trees read from memory are those of the public API", async (name, ending) => {
  const { parser, reader } = await loadGrammar(name);
  const folder = path.join(FIXTURES, name);
  const sources = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(`.${ending}`))
    .map((file) => readFileSync(path.join(folder, file), "utf8"));
  const compare = (text) => {
    const tree = parser.parse(text);
    expect(ours(reader.root(tree, text))).toEqual(theirs(tree.rootNode));
    tree.delete();
  };
  for (const source of sources) compare(source);
  const junk = fc.constantFrom("", "(", "}", '"', "é𝒳", "\r\n", " ".repeat(300), "x".repeat(300));
  fc.assert(
    fc.property(fc.constantFrom(...sources), fc.nat(600), fc.nat(20), junk, (source, at, cut, inserted) =>
      compare(source.slice(0, at) + inserted + source.slice(at + cut)),
    ),
    { seed: 1, numRuns: 25 },
  );
});
