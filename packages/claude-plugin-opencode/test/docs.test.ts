import { readFileSync } from "node:fs";
import path from "node:path";
import { repositoryRoot } from "testkit";
import { expect, test } from "vitest";
import { FLAGS } from "../src/arguments/flags.ts";
import { COMMANDS } from "../src/commands/catalog.ts";
import { DEFAULTS } from "../src/settings/settings.ts";
import { PLUGIN } from "./companion-kit.ts";

const readme = readFileSync(path.join(PLUGIN, "README.md"), "utf8");
const reference = readFileSync(path.join(repositoryRoot, "docs", "claude-plugin-opencode.md"), "utf8");

test("the README has every command, and the reference every flag and default", () => {
  for (const name of Object.keys(COMMANDS)) expect(readme).toContain(`| \`/opencode:${name}`);
  for (const name of Object.keys(FLAGS)) expect(readme + reference).toMatch(new RegExp(`\`--${name}[ \`]`));
  for (const [key, value] of Object.entries(DEFAULTS))
    expect(reference).toMatch(new RegExp(`\`${key}\` +\\| \`?${value}\\b`));
});
