import fc from "fast-check";
import { expect, test } from "vitest";
import { fit, sizeOf } from "./fit.ts";

test("any items fit any cap, in their order, and all are accounted for", () => {
  const item = fc.record({
    kind: fc.constantFrom("caller", "callee", "test"),
    path: fc.string({ unit: "binary", maxLength: 200 }),
  });
  const fits = fc.property(
    fc.array(item, { maxLength: 80, size: "max" }),
    fc.integer({ min: 200, max: 5000 }),
    (items, cap) => {
      const result = fit(items, cap, "Narrow it.");
      const kept = result.filter(({ kind }) => kind !== "notice");
      const counted = result.at(-1)?.message?.match(/\d+/g) ?? [];
      expect(sizeOf(result)).toBeLessThanOrEqual(cap);
      expect(kept).toEqual(items.filter((each) => kept.includes(each)));
      expect(counted.reduce((sum, count) => sum + Number(count), kept.length)).toBe(items.length);
    },
  );
  fc.assert(fits, { seed: 1 });
});
