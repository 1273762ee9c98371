import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";
import { packageDir } from "testkit";
import { type Benchmark, megabytes } from "../benchmark.ts";

export const size: Benchmark = {
  name: "size",
  async run(report) {
    const cwd = mkdtempSync(path.join(os.tmpdir(), "codemap-size-"));
    try {
      writeFileSync(path.join(cwd, "package.json"), "{}");
      const { stdout: tarball } = await execa("npm", ["pack", "--silent", packageDir("opencode-codemapper")], { cwd });
      await execa("npm", ["install", "--ignore-scripts", `./${tarball.trim()}`], { cwd });
      const modules = path.join(cwd, "node_modules");
      const files = readdirSync(modules, { recursive: true, encoding: "utf8" });
      const bytes = files.reduce((sum, file) => sum + statSync(path.join(modules, file)).size, 0);
      report({
        measure: "Installed size, with dependencies",
        ours: megabytes(bytes),
        target: "under 40 MB",
        met: bytes < 40e6,
      });
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  },
};
