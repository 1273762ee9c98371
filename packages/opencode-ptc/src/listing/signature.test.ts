import { expect, test } from "vitest";
import { typeOf } from "./signature.ts";

test.each([
  [
    { type: "object", properties: { a: { type: "integer" }, "b-c": {} }, required: ["a"] },
    '{ a: number; "b-c"?: unknown }',
  ],
  [{ type: "array", items: { enum: ["x", 1] } }, '("x" | 1)[]'],
  [{ type: ["string", "null"] }, "string | null"],
  [{ anyOf: [{ const: true }, { type: "number" }, { type: "integer" }] }, "true | number"],
  [{ type: "object", additionalProperties: { type: "boolean" } }, "Record<string, boolean>"],
  [{ allOf: [{ properties: { a: {} } }, { properties: { b: {} } }] }, "{ a?: unknown } & { b?: unknown }"],
  [{ $ref: "#/$defs/n", $defs: { n: { properties: { next: { $ref: "#/$defs/n" } } } } }, "{ next?: unknown }"],
  [{ $ref: "#/missing/ref" }, "unknown"],
])("%j is %s", (schema, type) => {
  expect(typeOf(schema)).toBe(type);
});

test("a description cannot end its comment", () => {
  expect(typeOf({ properties: { a: { description: "**/*.ts\nor so" } } }, true)).toBe(
    "{ /** **\\/*.ts or so */ a?: unknown }",
  );
});
