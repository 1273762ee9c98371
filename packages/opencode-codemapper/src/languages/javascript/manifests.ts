import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { foldersAbove, nearestTo } from "../folders.ts";
import type { Project } from "../language.ts";

type Patterns = Record<string, string[]>;

export interface Package {
  folder: string;
  name: string | undefined;
  main: string | undefined;
  exports: Patterns;
  imports: Patterns;
}

/** Manifests are the user's own files, and may be half written: whatever has the wrong shape counts as absent. */
const record = (value: unknown): Record<string, unknown> => (value && typeof value === "object" ? { ...value } : {});
const text = (value: unknown) => (typeof value === "string" ? value : undefined);
const strings = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(record(value)).flatMap(strings);
const patterns = (value: unknown): Patterns =>
  Object.fromEntries(Object.entries(record(value)).map(([key, targets]) => [key, strings(targets)]));

const readJson = (path: string, project: Project) => record(parse(project.read(path)?.replace(/^\uFEFF/, "") ?? ""));

function packages(project: Project): Map<string, Package> {
  return project.memo("packages", () => {
    const all = project.manifests("package.json").map((path): Package => {
      const json = readJson(path, project);
      const hasSubpaths = Object.keys(record(json.exports)).some((key) => key.startsWith("."));
      return {
        folder: posix.dirname(path),
        name: text(json.name),
        main: text(json.source) ?? text(json.main) ?? text(json.module) ?? text(json.types),
        exports: patterns(hasSubpaths ? json.exports : { ".": json.exports }),
        imports: patterns(json.imports),
      };
    });
    return new Map(all.map((found) => [found.folder, found]));
  });
}

/** The package that a folder is in. */
export function packageAt(folder: string, project: Project): Package | undefined {
  return foldersAbove(folder).flatMap((above) => packages(project).get(above) ?? [])[0];
}

export function workspacePackage(name: string, from: string, project: Project): Package | undefined {
  const named = project.memo(`package ${name}`, () =>
    [...packages(project).values()].filter((one) => one.name === name),
  );
  return nearestTo(from, named, ({ folder }) => folder);
}

interface CompilerPaths {
  baseUrl?: string;
  paths?: { patterns: Patterns; folder: string };
}

/** The `paths` and `baseUrl` that hold in a folder, as patterns whose targets are relative to the project. */
export function pathAliases(folder: string, project: Project): Patterns[] {
  return project.memo(`aliases ${folder}`, () => {
    const config = foldersAbove(folder)
      .flatMap((above) => [posix.join(above, "tsconfig.json"), posix.join(above, "jsconfig.json")])
      .find((path) => project.file(path));
    return config === undefined ? [] : project.memo(`aliases of ${config}`, () => aliasesOf(config, project));
  });
}

function aliasesOf(config: string, project: Project): Patterns[] {
  const home = posix.dirname(config);
  // A root config may hold nothing but references to those that apply to the files.
  const references = Object.values(record(readJson(config, project).references)).flatMap(
    (item) => text(record(item).path) ?? [],
  );
  const beside = references.filter((path) => path.endsWith(".json")).map((path) => posix.join(home, path));
  return [config, ...beside].flatMap((path) => {
    const { baseUrl, paths } = compilerPaths(path, home, project, []);
    const located = Object.entries(paths?.patterns ?? {}).map(([pattern, targets]) => [
      pattern,
      targets.map((target) => resolve(baseUrl ?? paths?.folder ?? home, target, home)),
    ]);
    return [Object.fromEntries(located), baseUrl === undefined ? {} : { "*": [posix.join(baseUrl, "*")] }];
  });
}

function compilerPaths(config: string, home: string, project: Project, below: string[]): CompilerPaths {
  if (below.includes(config)) return {};
  const folder = posix.dirname(config);
  const json = readJson(config, project);
  const inherited = strings(json.extends).map((specifier) =>
    compilerPaths(extendedConfig(specifier, folder, project), home, project, [...below, config]),
  );
  const options = record(json.compilerOptions);
  const own: CompilerPaths = {};
  if (typeof options.baseUrl === "string") own.baseUrl = resolve(folder, options.baseUrl, home);
  if (options.paths) own.paths = { patterns: patterns(options.paths), folder };
  return Object.assign({}, ...inherited, own);
}

function extendedConfig(specifier: string, folder: string, project: Project): string {
  const [, name = "", subpath] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
  const owner = workspacePackage(name, folder, project)?.folder ?? `node_modules/${name}`;
  const path = specifier.startsWith(".") ? posix.join(folder, specifier) : posix.join(owner, subpath || "tsconfig");
  return path.endsWith(".json") ? path : `${path}.json`;
}

const CONFIG_FOLDER = /^\$\{configDir\}/;

const resolve = (folder: string, target: string, home: string) =>
  posix.join(CONFIG_FOLDER.test(target) ? home : folder, target.replace(CONFIG_FOLDER, "").replaceAll("\\", "/"));
