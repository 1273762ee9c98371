import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { loadConfigSyntax, parseJson } from "opencode-plugin-core/client";

const CONFIG_NAMES = ["opencode.json", "opencode.jsonc"];
/** The parts of a config folder that opencode loads. It writes the rest itself. */
const LOADED_FOLDERS = /^(agent|command|mode|plugin|skill|tool)s?$/;
const DEEPEST = 5;
/** `{file:PATH}`, or a plugin named by its path. */
const REFERENCE = /\{file:([^}]+)\}|"(?:file:\/\/)?([.~/][^"]*\.[cm]?[jt]s)"/g;

export function ancestors(directory: string): string[] {
  const parent = path.dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

function configPlaces(directory: string, env: NodeJS.ProcessEnv): { home: string; folders: string[]; files: string[] } {
  const home = env.HOME ?? os.homedir();
  const projects = ancestors(directory);
  const folders = [
    path.join(env.XDG_CONFIG_HOME || path.join(home, ".config"), "opencode"),
    ...[home, ...projects].map((folder) => path.join(folder, ".opencode")),
    ...(env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : []),
    managedFolder(env),
  ].filter(existsSync);
  const files = [...folders, ...projects].flatMap((folder) => CONFIG_NAMES.map((name) => path.join(folder, name)));
  return { home, folders, files: env.OPENCODE_CONFIG ? [...files, env.OPENCODE_CONFIG] : files };
}

/** Throws, with the file and line, if a config for work in `directory` cannot be parsed. */
export async function checkConfigs(directory: string, env: NodeJS.ProcessEnv): Promise<void> {
  for (const file of configPlaces(directory, env).files) {
    const text = read(file);
    if (text && parseJson(text) === undefined) (await loadConfigSyntax()).checkConfigSyntax(file, text);
  }
}

/**
 * What opencode loads once and keeps, for work in `directory`: config and sign-in by content, and agents, plugins and
 * skills by size and time. A config counts without its path, so repositories with the same config share a server.
 */
export function configState(directory: string, env: NodeJS.ProcessEnv): string[] {
  const { home, folders, files } = configPlaces(directory, env);
  const configs = [...files, ...folders.map((folder) => path.join(folder, "config.json"))];
  const loaded = folders.flatMap((folder) =>
    entries(folder)
      .filter((name) => LOADED_FOLDERS.test(name))
      .map((name) => path.join(folder, name)),
  );
  const skills = [...new Set([home, ...ancestors(directory)])]
    .flatMap((folder) => [".claude", ".agents"].map((name) => path.join(folder, name, "skills")))
    .filter(existsSync)
    .flatMap((folder) => entries(folder).map((name) => path.join(folder, name, "SKILL.md")));
  // v2 keeps its sign-in in its database, and a running server sees changes there.
  const signIn = path.join(env.XDG_DATA_HOME || path.join(home, ".local", "share"), "opencode", "auth.json");
  return [
    ...[...new Set(configs)].flatMap((file) => configContent(file, home)),
    ...[...new Set([...loaded, ...skills])].flatMap((file) => stamps(file, DEEPEST)),
    read(signIn),
  ];
}

function configContent(file: string, home: string): string[] {
  // v1 adds `$schema` to each config that it loads, and creates a global one that holds nothing else.
  const text = read(file)
    .replace(/"\$schema"\s*:\s*"[^"]*"\s*,?\s*/, "")
    .replace(/^\s*\{\s*/, "");
  if (/^\}?\s*$/.test(text)) return [];
  const referenced = [...text.matchAll(REFERENCE)].map(([, included, plugin]) =>
    path.resolve(path.dirname(file), (included ?? plugin ?? "").replace(/^~/, home)),
  );
  return [text, ...referenced.flatMap((other) => stamps(other, 0))];
}

function stamps(file: string, depth: number): string[] {
  const stats = attempt(() => statSync(file, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) return stats ? [`${file}:${stats.size}:${stats.mtimeMs}`] : [];
  const names = depth ? entries(file).filter((name) => name !== "node_modules" && name !== ".git") : [];
  return names.flatMap((name) => stamps(path.join(file, name), depth - 1));
}

function managedFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === "win32") return path.join(env.ProgramData ?? "C:\\ProgramData", "opencode");
  return process.platform === "darwin" ? "/Library/Application Support/opencode" : "/etc/opencode";
}

const read = (file: string): string => (existsSync(file) && attempt(() => readFileSync(file, "utf8"))) || "";
const entries = (folder: string): string[] => attempt(() => readdirSync(folder).sort()) ?? [];

/** What we may not read, opencode may not either. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
