import { existsSync } from "node:fs";
import path from "node:path";
import readChangesets from "@changesets/read";
import writeChangeset from "@changesets/write";
import { execa } from "execa";
import { publicPackages, readJson, writeJson } from "./packages.ts";

const CORE = "opencode-plugin-core";

/** `changeset version`, but a change to core also releases the packages that bundle it. */
export async function applyChangesets(root: string): Promise<void> {
  const bundlers = publicPackages(root).filter(({ manifest }) => manifest.devDependencies?.[CORE]);
  for (const { summary, releases } of await readChangesets(root)) {
    const names = releases.map(({ name }) => name);
    const missing = bundlers.map(({ manifest }) => manifest.name).filter((name) => !names.includes(name));
    if (!names.includes(CORE) || !missing.length) continue;
    await writeChangeset({ summary, releases: missing.map((name) => ({ name, type: "patch" })) }, root);
  }
  await execa("changeset", ["version"], { cwd: root, preferLocal: true, localDir: import.meta.dirname });

  // Claude Code updates a plugin when the version in its own manifest changes.
  for (const { dir, manifest } of publicPackages(root)) {
    const file = path.join(dir, ".claude-plugin", "plugin.json");
    if (existsSync(file)) writeJson(file, { ...readJson<object>(file), version: manifest.version });
  }
}
