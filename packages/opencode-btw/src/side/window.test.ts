import fc from "fast-check";
import { expect, test } from "vitest";
import { fit } from "./window.ts";

const sum = (sizes) => sizes.reduce((a, b) => a + b, 0);

test("keeps the longest run of newest messages within both limits", () => {
  const property = fc.property(fc.array(fc.nat(50)), fc.nat(200), fc.nat(12), (sizes, room, maxMessages) => {
    const fits = (skip) => sum(sizes.slice(skip)) <= room && sizes.length - skip <= maxMessages;
    const { skip, size } = fit(sizes, room, maxMessages);
    expect(size).toBe(sum(sizes.slice(skip)));
    expect(fits(skip)).toBe(true);
    if (skip) expect(fits(skip - 1)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
