import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import * as z from "zod/mini";
import { createConfig } from "./index.ts";

const root = mkdtempSync(path.join(os.tmpdir(), "config-"));
afterAll(() => rmSync(root, { recursive: true }));

const schema = z.object({
  name: z.optional(z.string()),
  limit: z._default(z.int(), 20),
  auto: z._default(z.boolean(), false),
});

function setUp({ project, global, options } = {}) {
  const dir = mkdtempSync(path.join(root, "case-"));
  const [projectFile, globalFile] = [path.join(dir, "project.json"), path.join(dir, "global.json")];
  if (project !== undefined) writeFileSync(projectFile, project);
  if (global !== undefined) writeFileSync(globalFile, global);
  const spec = { schema, options, projectFile, globalFile, userOnly: ["auto"], aliases: { title: "name" } };
  return { config: createConfig(spec), projectFile, globalFile };
}

test("each key comes from the first layer that has it", () => {
  const { config, projectFile } = setUp({
    options: { name: "options" },
    project: '{"name": "project", "limit": 1}',
    global: '{"limit": 2}',
  });
  expect(config.read()).toEqual({
    values: { name: "options", limit: 1, auto: false },
    sources: { name: { layer: "options" }, limit: { layer: "project", file: projectFile }, auto: { layer: "default" } },
    warnings: [],
  });
});

test.each([
  ["a BOM", '\uFEFF{"limit": 3}'],
  ["CRLF, comments and a trailing comma", '// mine\r\n{\r\n  "limit": 3, /* few */\r\n}\r\n'],
  ["another letter case and spaces", '{" Limit ": 3}'],
  ["a null, a version and a schema", '{"$schema": "x", "version": 1, "name": null, "limit": 3}'],
])("a file with %s loads", (_, global) => {
  expect(setUp({ global }).config.read()).toMatchObject({ values: { limit: 3 }, warnings: [] });
});

test.each([
  ['{\n"limit": 3\n"name": "x"}', "global.json:3: not valid JSON in UTF-8 (comma expected)"],
  ['{\n"limit": "many"}', 'global.json:2: limit: Invalid input: expected number, received string (got "many")'],
  ["[]", "global.json:1: expected an object, got array"],
  ['{"limit": 1,\n"LIMIT": 2}', 'global.json:2: "limit" is set twice; keep one'],
  ['{"version": 2}', "global.json:1: this release reads version 1, got 2"],
])("%j is refused with its line", (global, message) => {
  expect(() => setUp({ global }).config.read()).toThrow(message);
});

test("a broken file is not overwritten", async () => {
  const { config, globalFile } = setUp({ global: '{"limit": ' });
  await expect(config.write({ limit: 1 })).rejects.toThrow("global.json:1");
  expect(readFileSync(globalFile, "utf8")).toBe('{"limit": ');
});

test("a project file cannot set a user-only key, and none is saved there", async () => {
  const { config, globalFile } = setUp({ project: '{"auto": true, "typo": 1}' });
  expect(config.read().values.auto).toBe(false);
  expect(config.read().warnings).toEqual([
    expect.stringContaining('"auto" is ignored'),
    expect.stringContaining("typo"),
  ]);
  expect(await config.write({ auto: true })).toEqual({ auto: { layer: "global", file: globalFile } });
  expect(JSON.parse(readFileSync(globalFile, "utf8"))).toEqual({ version: 1, auto: true });
  expect(statSync(globalFile).mode & 0o077).toBe(0);
});

test("a change goes to the file that supplies the key, else to the project file", async () => {
  const { config, globalFile, projectFile } = setUp({ project: "{}", global: '{"limit": 2}' });
  await config.write({ limit: 5, name: "x" });
  expect(JSON.parse(readFileSync(globalFile, "utf8"))).toEqual({ limit: 5 });
  expect(JSON.parse(readFileSync(projectFile, "utf8"))).toEqual({ name: "x" });
});

test("a key from the options changes in memory only", async () => {
  const { config, globalFile } = setUp({ options: { limit: 1 } });
  expect(await config.write({ limit: 2 })).toEqual({ limit: { layer: "options" } });
  expect(config.read().values.limit).toBe(2);
  expect(existsSync(globalFile)).toBe(false);
});

test("a write keeps comments, line ends and other keys, and replaces an alias", async () => {
  const { config, globalFile } = setUp({ global: '{\r\n\t"title": "a", // why\r\n\t"other": 1, // kept\r\n}\r\n' });
  await config.write({ name: "b", limit: 4 });
  expect(readFileSync(globalFile, "utf8")).toBe(
    '{\r\n\t"limit": 4,\r\n\t"name": "b", // why\r\n\t"other": 1, // kept\r\n}\r\n',
  );
});

test("whatever is written reads back, and no comment is lost", async () => {
  const files = ["", "// a", '{ // a\n"name": "x" // b\n}', '{"limit": 1, // a\n"name": "x", // b\n}', "{ /* a */ }"];
  const change = fc.record({ name: fc.option(fc.string(), { nil: undefined }), limit: fc.integer() });
  const roundTrips = fc.asyncProperty(fc.constantFrom(...files), change, async (global, values) => {
    const { config, globalFile } = setUp({ global });
    await config.write(values);
    expect(config.read().values).toEqual({ ...values, auto: false });
    for (const comment of global.match(/\/[/*] [ab]/g) ?? [])
      expect(readFileSync(globalFile, "utf8")).toContain(comment);
  });
  await fc.assert(roundTrips, { seed: 1, numRuns: 60 });
});
