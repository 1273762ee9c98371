import { readFileSync } from "node:fs";
import path from "node:path";
import { repositoryRoot } from "testkit";
import { expect, test, vi } from "vitest";
import { FLAGS } from "../src/arguments/flags.ts";
import { parseArguments } from "../src/arguments/parse.ts";
import { wordsOfText } from "../src/arguments/words.ts";
import { COMMANDS } from "../src/commands/catalog.ts";
import { DEFAULTS, readSettings } from "../src/settings/settings.ts";
import { PLUGIN } from "./companion-kit.ts";
import { scratchRepository } from "./scratch-repository.ts";

const readme = readFileSync(path.join(PLUGIN, "README.md"), "utf8");
const reference = readFileSync(path.join(repositoryRoot, "docs", "claude-plugin-opencode.md"), "utf8");

test("the README has every command, and the reference every flag and default", () => {
  for (const name of Object.keys(COMMANDS)) expect(readme).toContain(`| \`/opencode:${name}`);
  for (const name of Object.keys(FLAGS)) expect(readme + reference).toMatch(new RegExp(`\`--${name}[ \`]`));
  for (const [key, value] of Object.entries(DEFAULTS))
    expect(reference).toMatch(new RegExp(`\`${key}\` +\\| \`?${value}\\b`));
});

test("every command line in the docs is accepted", () => {
  const examples = [...(readme + reference).matchAll(/(?:\/opencode:|opencode-companion )([a-z-]+) (--[^`\n]*)/g)];
  expect(examples.length).toBeGreaterThan(8);
  for (const [, name, typed] of examples) {
    expect(parseArguments(name, COMMANDS[name], wordsOfText(typed)).flags, typed).not.toEqual({});
  }
});

test("the settings example loads", async () => {
  const project = scratchRepository({ ".opencode/oc-companion.json": /```jsonc\n(.*?)```/s.exec(reference)[1] });
  vi.stubEnv("XDG_CONFIG_HOME", project.store.dir);
  expect(await readSettings(project.dir)).toMatchObject({
    values: { ...DEFAULTS, model: "openai/gpt-5", variant: "high", gateRounds: 2 },
    warnings: [],
  });
});
