import fc from "fast-check";
import { expect, test } from "vitest";
import { flattenConditionals } from "./conditionals.ts";

const kept = (...lines: string[]) =>
  flattenConditionals(lines.join("\n"))
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

test("keeps whole branches, the first of rival heads, and nothing under #if 0", () => {
  expect(kept("#ifdef A", "a();", "#else", "b();", "#endif")).toEqual(["a();", "b();"]);
  expect(kept("#if A \\", " && B", "if (a) {", "#else", "if (b) {", "#endif", "}")).toEqual(["if (a) {", "}"]);
  expect(kept("#if A", "a();", "#else", "b(); /* :-(", "the end */", "#endif")).toContain("b(); /* :-(");
  expect(kept("#if A", "a();", "#else", "#if B", "b();", "#endif", "#endif")).toEqual(["a();", "b();"]);
  expect(kept("#if 0", "prose", "#else", "if (b) {", "#endif /* long", "comment */")).toEqual([
    "if (b) {",
    "/* long",
    "comment */",
  ]);
});

test("moves no offset and no line, whatever the directives", () => {
  const line = fc.constantFrom("#if A", "#if 0\r", "#else", "#elif B \\", "#endif", "#endif /* c", "{", "f(", "}", "");
  const lengths = (text: string) => text.split("\n").map(({ length }) => length);
  const holds = fc.property(fc.array(line), (lines) => {
    expect(lengths(flattenConditionals(lines.join("\n")))).toEqual(lengths(lines.join("\n")));
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
