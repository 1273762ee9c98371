import path from "node:path";
import { expect, test } from "vitest";
import { readFilter } from "./read-access.ts";

test("a denied folder outside the project hides its files, and nothing inside", () => {
  const [project, outside] = [path.resolve("/project"), path.resolve("/outside")];
  const canRead = readFilter({
    inside: [project],
    base: project,
    absoluteOutside: true,
    rules: [
      { permission: "read", pattern: "*", action: "allow" },
      { permission: "external_directory", pattern: "*/secret/*", action: "deny" },
    ],
  });
  const files = [path.join(project, "secret/a"), path.join(outside, "a"), path.join(outside, "secret/a")];
  expect(files.map(canRead)).toEqual([true, true, false]);
});
