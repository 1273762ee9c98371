import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createProject, repositoryRoot } from "testkit";
import { expect, onTestFinished, test } from "vitest";
import { publicPackages, readJson } from "./packages.ts";
import { applyChangesets } from "./version.ts";

/** The versions that change when a copy of this workspace gets one changeset. */
async function release(changeset) {
  const root = mkdtempSync(path.join(os.tmpdir(), "release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const manifests = publicPackages(repositoryRoot).map(({ dir }) =>
    path.relative(repositoryRoot, `${dir}/package.json`),
  );
  const claudeManifest = "packages/claude-plugin-opencode/.claude-plugin/plugin.json";
  const workspace = ["package.json", "pnpm-workspace.yaml", ".changeset/config.json", "packages/testkit/package.json"];
  for (const file of [...workspace, claudeManifest, ...manifests]) {
    cpSync(path.join(repositoryRoot, file), path.join(root, file));
  }
  createProject(root, process.env).write({ ".changeset/a.md": changeset });
  const before = publicPackages(root);
  await applyChangesets(root);
  const bumped = publicPackages(root).filter(
    ({ manifest }, index) => manifest.version !== before[index].manifest.version,
  );
  return { bumped, claudeVersion: readJson(path.join(root, claudeManifest)).version };
}

test("a change to one plugin releases it alone", async () => {
  const { bumped } = await release('---\n"opencode-btw": minor\n---\n\nMore.\n');
  expect(bumped.map(({ manifest }) => manifest.name)).toEqual(["opencode-btw"]);
});

test("a change to core releases every plugin, with core's note", async () => {
  const { bumped, claudeVersion } = await release('---\n"opencode-plugin-core": patch\n---\n\nFix the fold.\n');
  expect(bumped).toHaveLength(6);
  for (const { dir } of bumped) expect(readFileSync(path.join(dir, "CHANGELOG.md"), "utf8")).toContain("Fix the fold.");
  expect(claudeVersion).toBe(bumped[0].manifest.version);
});
