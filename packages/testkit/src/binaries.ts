import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const HOSTS = ["v1", "v2"] as const;
export type HostName = (typeof HOSTS)[number];

export const repositoryRoot = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of a workspace package, which a host can load once it is built. */
export const packageDir = (name: string): string => path.join(repositoryRoot, "packages", name);

const windows = process.platform === "win32";
const opencodeTarget = `${windows ? "windows" : process.platform}-${process.arch}`;
const PROGRAMS = {
  v1: { wrapper: "opencode-ai", platform: `opencode-${opencodeTarget}`, file: "bin/opencode" },
  v2: { wrapper: "@opencode/cli", platform: `@opencode/cli-${opencodeTarget}`, file: "bin/opencode" },
  claude: {
    wrapper: "@anthropic-ai/claude-code",
    platform: `@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
    file: "claude",
  },
};

/** The pinned program. `TESTKIT_V1_BIN`, `TESTKIT_V2_BIN` and `TESTKIT_CLAUDE_BIN` run the suite on another release. */
export function hostBin(name: HostName | "claude"): string {
  const override = process.env[`TESTKIT_${name.toUpperCase()}_BIN`];
  if (override) return override;
  const { wrapper, platform, file } = PROGRAMS[name];
  const manifest = realpathSync(path.join(packageDir("testkit"), "node_modules", wrapper, "package.json"));
  const folder = path.dirname(createRequire(manifest).resolve(`${platform}/package.json`));
  return path.join(folder, windows ? `${file}.exe` : file);
}
