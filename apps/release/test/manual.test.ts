import { cpSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { packageDir, repositoryRoot, writeFiles } from "testkit";
import { useWorld } from "testkit/vitest";
import { beforeAll, describe, expect, test } from "vitest";
import root from "../../../package.json";
import { settingsConfig } from "../../../packages/claude-plugin-opencode/src/settings/config.ts";
import { settingsSchema } from "../../../packages/opencode-advisor/src/settings-schema.ts";
import { optionsSchema } from "../../../packages/opencode-btw/src/options.ts";
import { publicPackages } from "../src/packages.ts";
import { readPage } from "./manual.ts";

const files = [
  path.join(repositoryRoot, "README.md"),
  ...publicPackages(repositoryRoot).map(({ dir }) => path.join(dir, "README.md")),
  ...readdirSync(path.join(repositoryRoot, "docs")).map((name) => path.join(repositoryRoot, "docs", name)),
];
const pages = files.map((file) => ({ file, name: path.relative(repositoryRoot, file), ...readPage(file) }));
const blocks = pages.flatMap((page) => page.blocks);
const codeLines = (page) => [...page.spans, ...page.blocks.flatMap(({ text }) => text.split("\n"))];
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\w-]/g, "");

test.each(pages)("the links, paths and scripts that $name names exist", (page) => {
  for (const link of page.links.filter((href) => !href.startsWith("https:"))) {
    const [target, anchor] = link.split("#");
    const file = target ? path.join(path.dirname(page.file), target) : page.file;
    expect(existsSync(file), link).toBe(true);
    if (anchor) expect(readPage(file).headings.map(anchorOf)).toContain(anchor);
  }
  const paths = page.spans.filter((span) => /^(packages|apps|docs)\/[a-z./-]+$/.test(span));
  expect(paths.filter((name) => !existsSync(path.join(repositoryRoot, name)))).toEqual([]);
  const scripts = codeLines(page).flatMap((line) => /^npm run ([\w:]+)/.exec(line)?.[1] ?? []);
  expect(scripts.filter((script) => !root.scripts[script])).toEqual([]);
});

describe("the docs' examples", () => {
  const world = useWorld("v2");
  const shell = (command, cwd) => world.exec("sh", ["-c", command], { cwd });
  beforeAll(async () => {
    const folders = ["claude-plugin-opencode", "opencode-codemapper"].map((name) => `./packages/${name}`);
    const { code, stderr } = await shell(`npm install -g --prefix "$HOME" ${folders.join(" ")}`, repositoryRoot);
    expect(code, stderr).toBe(0);
    world.env.PATH = path.join(world.home, "bin") + path.delimiter + world.env.PATH;
  });

  const ACCEPTS = {
    "oc-advisor.json": (value) => expect(settingsSchema.parse(value)).toMatchObject(value),
    "oc-companion.json"(value, text) {
      writeFiles(world.home, { ".opencode/oc-companion.json": text });
      expect(settingsConfig(world.home).read()).toMatchObject({ values: value, warnings: [] });
    },
    "opencode.json"({ plugin }) {
      for (const [name, options] of plugin) if (name.endsWith("opencode-btw")) optionsSchema.parse(options);
    },
  };

  test("of settings parse, and hold what the plugins accept", () => {
    const checked = new Set();
    for (const { text } of blocks.filter(({ language }) => language.startsWith("json"))) {
      const errors = [];
      const value = parse(text, errors);
      expect(errors, text).toEqual([]);
      const name = /^\/\/ (\S+)/.exec(text)?.[1];
      if (name) ACCEPTS[name](value, text);
      if (name) checked.add(name);
    }
    expect([...checked].sort()).toEqual(Object.keys(ACCEPTS));
  });

  test("of codemap print what the docs show", async () => {
    const project = world.project();
    cpSync(path.join(packageDir("opencode-codemapper"), "test/fixtures/shop"), project.dir, { recursive: true });
    project.commit();
    const sessions = blocks
      .filter(({ text }) => text.startsWith("$ codemap "))
      .flatMap(({ text }) => text.split(/^\$ /m).slice(1));
    expect(sessions.length).toBeGreaterThan(1);
    for (const session of sessions) {
      const [command, ...shown] = session.trim().split("\n");
      expect((await shell(command, project.dir)).stdout.trim()).toBe(shown.join("\n"));
    }
  });

  test("of the Claude plugin's commands run", async () => {
    const project = world.project({ "app.js": "one\n" });
    project.git("update-ref", "refs/remotes/origin/main", "HEAD");
    project.write({ "app.js": "two\n" });
    world.model.script(() => ({ text: JSON.stringify({ verdict: "SHIP", summary: "Sound.", findings: [] }) }));
    // Those with a placeholder are synopses. A transfer needs Claude Code, and a bare name only refers to its command.
    const commands = pages
      .flatMap(codeLines)
      .map((line) => line.replace(/^\/opencode:/, "opencode-companion "))
      .filter((line) => /^opencode-companion (review$|setup$|\S+ --)/.test(line) && !/[[ ][A-Z]{2,}\b/.test(line));
    expect(commands.length).toBeGreaterThan(8);
    for (const command of new Set(commands)) {
      const models = ["mock/senior", "mock/backup"];
      const scripted = command.replace(/(?<=--model )\S+/g, () => models.pop());
      const { code, stdout, stderr } = await shell(scripted, project.dir);
      expect(code, `${command}\n${stdout}${stderr}`).toBe(0);
    }
  });
});
