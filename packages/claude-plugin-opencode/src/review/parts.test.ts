import fc from "fast-check";
import { expect, test } from "vitest";
import { splitDiff } from "./parts.ts";

test("every added line is sent once, under its number, in parts that fit", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", "語", "+", "@"), maxLength: 900, size: "max" });
  fc.assert(
    fc.property(
      fc.array(fc.array(line, { minLength: 1 }), { maxLength: 5 }),
      fc.integer({ min: 400, max: 5000 }),
      (files, bytes) => {
        const changes = files.map((lines, index) => ({
          file: `f${index}`,
          change: "added",
          hunks: [`@@ -0,0 +1,${lines.length} @@`, ...lines.map((text) => `+${text}`)].join("\n"),
        }));
        const { parts, overCap } = splitDiff({ changes, leftOut: [] }, () => true, bytes, 1000);

        const rebuilt = files.map(() => []);
        let lines: string[];
        for (const sent of parts.flatMap(({ text }) => text.split("\n"))) {
          const [, index, number, text] = /^=== "f(\d)"|^(\d+) \+…?(.*)/.exec(sent) ?? [];
          if (index) lines = rebuilt[index];
          if (number) lines[Number(number) - 1] = (lines[Number(number) - 1] ?? "") + text;
        }
        expect([rebuilt, overCap]).toEqual([files, []]);
        for (const { text } of parts) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
