import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "./rules.ts";

const rule = (permission, pattern, action) => ({ permission, pattern, action });

test("the last matching rule decides, and no match asks", () => {
  const rules = [rule("*", "*", "allow"), rule("read", "*.env", "deny"), rule("read", "docs/?.env", "allow")];
  expect(decide(rules, "read", "deep/er/.env")).toBe("deny");
  expect(decide(rules, "read", "docs\\a.env")).toBe("allow");
  expect(decide(rules, "read", "xenv")).toBe("allow");
  expect(decide(rules, "edit", ".env")).toBe("allow");
  expect(decide([], "read", "a")).toBe("ask");
});

test("a trailing space and star also match the bare command", () => {
  const rules = [rule("bash", "git *", "allow")];
  expect(["git", "git log", "gitk"].map((command) => decide(rules, "bash", command))).toEqual([
    "allow",
    "allow",
    "ask",
  ]);
});

test("any name is a pattern that matches itself", () => {
  const matchesItself = (name) => decide([rule("read", name, "deny")], "read", name) === "deny";
  fc.assert(fc.property(fc.string({ unit: "binary" }), matchesItself), { seed: 1 });
  fc.assert(fc.property(fc.string(), matchesItself), { seed: 1 });
});
