import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createProject, type Files, packageDir, writeFiles } from "testkit";
import { afterAll, afterEach, vi } from "vitest";
import { Engine, type EngineCall, type Settings } from "../src/engine.ts";
import { findTarget, namedPath } from "../src/tools/target.ts";

export const CLI = path.join(packageDir("opencode-codemapper"), "dist/cli.js");
export const SHOP = path.join(import.meta.dirname, "fixtures/shop");
export const REPLAYED_CM = path.join(import.meta.dirname, "fixtures/cm/replay.mjs");

const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "T",
  GIT_AUTHOR_EMAIL: "t@example.com",
  GIT_COMMITTER_NAME: "T",
  GIT_COMMITTER_EMAIL: "t@example.com",
};

/** Throwaway folders, a cache and an engine for one test file. */
export function useWorkspace() {
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), "codemap-test-")));
  const cache = path.join(root, "cache");
  const engine = new Engine();
  let folders = 0;
  Object.assign(process.env, GIT_IDENTITY, {
    CODEMAP_CACHE_DIR: cache,
    HOME: root,
    XDG_CONFIG_HOME: root,
    CODEMAPPER_BIN: "",
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => {
    engine.close();
    rmSync(root, { recursive: true, force: true });
  });

  function folder(files: Files = {}, copyOf?: string): string {
    const dir = mkdtempSync(path.join(root, `${++folders}-`));
    if (copyOf) cpSync(copyOf, dir, { recursive: true });
    writeFiles(dir, files);
    return dir;
  }

  return {
    root,
    cache,
    folder,
    repository(files: Files = {}, copyOf?: string) {
      const project = createProject(folder(files, copyOf), process.env);
      project.commit();
      return project;
    },
    /** The items as their JSON has them. */
    async ask(dir: string, tool: EngineCall["tool"], args: object = {}, settings?: Settings) {
      const items = await engine.run({ tool, args } as EngineCall, findTarget(dir, namedPath(dir, args)), settings);
      return JSON.parse(JSON.stringify(items));
    },
  };
}

export const ofKind = (items: Record<string, unknown>[], kind: string, field?: string): unknown[] =>
  items.filter((item) => item.kind === kind).map((item) => (field ? item[field] : item));
