import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { writeFiles } from "testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { packagePath } from "../entry-path.ts";
import { fingerprint } from "./fingerprint.ts";

const CONFIG = '{\n  "key": "{file:key.txt}", "plugin": ["./own.js"], "other": "{env:CLAUDE_CODE_MINE}"\n}';
let home;
const at = (env = {}, folder = "repo/sub") => fingerprint(["binary"], path.join(home, folder), { HOME: home, ...env });

beforeEach(() => {
  home = mkdtempSync(path.join(os.tmpdir(), "fingerprint-"));
  writeFiles(home, { ".config/opencode/opencode.json": CONFIG, "repo/sub/a.txt": "" });
});
afterEach(() => rmSync(home, { recursive: true }));

test.each([
  ".config/opencode/opencode.jsonc",
  ".config/opencode/agents/team/lead.md",
  ".config/opencode/key.txt",
  ".config/opencode/own.js",
  ".local/share/opencode/auth.json",
  ".claude/skills/deploy/SKILL.md",
  "repo/opencode.json",
  "repo/sub/.opencode/opencode.json",
  "repo/.opencode/plugin/mine.ts",
])("changes with %s", (file) => {
  const before = at().key;
  writeFiles(home, { [file]: '{"a": 1}' });
  expect(at().key).not.toBe(before);
});

test.each(["PATH", "ANTHROPIC_API_KEY", "CLAUDE_API_KEY", "CLAUDE_CODE_MINE"])("changes with $%s", (name) => {
  expect(at({ [name]: "new" }).key).not.toBe(at().key);
  expect(at({ [name]: "new" }).env[name]).toBe("new");
});

test("leaves out of the key, and out of the server, what only tells the caller apart", () => {
  expect(at({ PWD: "/stale", SHLVL: "3", CLAUDE_CODE_SESSION_ID: "1", CLAUDE_PLUGIN_ROOT: "/p" })).toEqual(at());
});

test("is the same in Claude Code's hooks and in its shell", () => {
  const hook = { CLAUDECODE: "1", PATH: "/usr/bin" };
  const shell = { ...hook, GIT_EDITOR: "true", PATH: `/usr/bin${path.delimiter}${packagePath("bin")}` };
  expect(at(shell)).toEqual(at(hook));
});

test("stays the same after what v1 writes by itself, and between folders with the same config", () => {
  const before = at().key;
  writeFiles(path.join(home, ".config/opencode"), {
    "opencode.json": CONFIG.replace("{", '{\n  "$schema": "https://opencode.ai/config.json",'),
    "opencode.jsonc": '{\n  "$schema": "https://opencode.ai/config.json"\n}',
    "package.json": "{}",
    "node_modules/a/index.js": "",
  });
  expect(at({}, "another").key).toBe(before);
});
