import { statSync } from "node:fs";
import path from "node:path";
import { findOpencode, loadStarters } from "opencode-plugin-core/client";
import { entryPath } from "../entry-path.ts";
import type { Site } from "./backend.ts";
import { checkConfigs } from "./config-files.ts";
import { digest, fingerprint } from "./fingerprint.ts";
import { readSaved, save } from "./saved.ts";

/** Finds opencode and its version. A binary is asked for its version once a day at most. */
export async function locate(
  directory: string,
  callerEnv: NodeJS.ProcessEnv,
  stateDir: string,
): Promise<Site & { version: string }> {
  const binary = findOpencode(callerEnv);
  const keeper = entryPath("keeper");
  const folder = path.join(stateDir, "servers");
  // A keeper speaks only to callers of its own release.
  const { key, env } = fingerprint([binary.identity, keeper, `${statSync(keeper).size}`], directory, callerEnv);
  const guardDir = path.join(path.dirname(keeper), "guard");
  const launch = { binary: binary.path, env, guardDir, reaper: [process.execPath, keeper, "reap"] };
  const file = path.join(folder, `version-${digest([binary.identity])}.json`);
  const { version, major } =
    readSaved<{ version: string; major: 1 | 2 }>(file) ??
    save(file, await (await loadStarters()).readVersion(launch, "opencode-companion"));
  await checkConfigs(directory, env);
  return { launch: { ...launch, major }, version, directory, fingerprint: key, folder };
}
