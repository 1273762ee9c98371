import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createProject, type Files } from "testkit";
import { onTestFinished, vi } from "vitest";
import { openStore } from "../src/jobs/store.ts";

/** A repository and its store, for tests that need git and no opencode. */
export function scratchRepository(files?: Files) {
  const home = realpathSync(mkdtempSync(path.join(os.tmpdir(), "repository-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  vi.stubEnv("GIT_CONFIG_GLOBAL", path.join(home, "gitconfig"));
  const identity = { GIT_AUTHOR_NAME: "Test", GIT_COMMITTER_NAME: "Test", EMAIL: "test@example.com" };
  const project = createProject(path.join(home, "project"), { ...process.env, ...identity }, files);
  return { ...project, store: openStore(project.dir, path.join(home, "state")) };
}
