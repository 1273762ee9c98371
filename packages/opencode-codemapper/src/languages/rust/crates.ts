import { posix } from "node:path";
import { parse } from "smol-toml";
import { foldersAbove, nearestTo } from "../folders.ts";
import type { Module, Project } from "../language.ts";

interface Crate {
  folder: string;
  /** As code spells it, with underscores. */
  name: string;
  library: string;
  /** The root files that the manifest names outright. */
  roots: string[];
  /** The real names of the dependencies that are renamed. */
  renamed: Map<string, string>;
  /** Those that are on by default. */
  features: Set<string>;
}

interface CargoManifest {
  package?: { name?: string };
  lib?: { name?: string; path?: string };
  bin?: { path?: string }[];
  test?: { path?: string }[];
  features?: Record<string, string[]>;
  dependencies?: Record<string, { package?: string }>;
}

const DEEPEST_INLINE = 3;

const identifier = (name: unknown) => String(name).replaceAll("-", "_");

function crates(project: Project): Crate[] {
  return project.memo("crates", () =>
    project.manifests("Cargo.toml").flatMap((path): Crate[] => {
      const folder = posix.dirname(path);
      try {
        const manifest: CargoManifest = parse(project.read(path) ?? "");
        if (!manifest.package) return [];
        const library = posix.join(folder, manifest.lib?.path ?? "src/lib.rs");
        const targets = [...(manifest.bin ?? []), ...(manifest.test ?? [])];
        const roots = [library, ...targets.map((target) => posix.join(folder, target.path ?? "src/main.rs"))];
        const dependencies = Object.entries(manifest.dependencies ?? {});
        const renamed = new Map(
          dependencies.map(([name, spec]) => [identifier(name), identifier(spec.package ?? name)]),
        );
        const features = new Set(["default"]);
        for (const feature of features)
          for (const implied of manifest.features?.[feature] ?? []) features.add(implied.split("/")[0] ?? "");
        return [
          { folder, features, name: identifier(manifest.lib?.name ?? manifest.package.name), library, roots, renamed },
        ];
      } catch {
        // A manifest that is being edited must not stop the answers: calls into its crate show as unresolved.
        return [];
      }
    }),
  );
}

const crateOf = (file: string, project: Project) =>
  project.memo(
    `crate of ${file}`,
    () => foldersAbove(file).flatMap((above) => crates(project).find(({ folder }) => folder === above) ?? [])[0],
  );

export const defaultFeatures = (file: string, project: Project): Set<string> =>
  crateOf(file, project)?.features ?? new Set();

export function crateNamed(name: string, from: string, project: Project): Module | undefined {
  const file = project.memo(`crate ${posix.dirname(from)} ${name}`, () => {
    const real = crateOf(from, project)?.renamed.get(name) ?? name;
    return nearestTo(
      from,
      crates(project).filter((crate) => crate.name === real),
      ({ folder }) => folder,
    )?.library;
  });
  return file === undefined ? undefined : { file };
}

/** A specifier is `crate`, `super` or `super/super…`, `mod a/b` for a module declared here, or `path x.rs`. */
export function locate(specifier: string, from: string, project: Project): Module | undefined {
  const [kind, rest = ""] = specifier.split(/ (.*)/);
  let file: string | undefined = from;
  if (kind === "path") file = posix.join(posix.dirname(from), rest);
  else if (kind === "mod") {
    // A crate's root keeps its modules beside it, whatever its own name.
    const folders = [from.replace(/\.rs$/, ""), posix.dirname(from)];
    const files = folders.flatMap((folder) => [posix.join(folder, `${rest}.rs`), posix.join(folder, rest, "mod.rs")]);
    file = files.find((path) => path !== from && project.file(path));
  } else return ancestorOf(from, kind === "crate" ? Infinity : specifier.split("/").length, project);
  return file === undefined ? undefined : { file };
}

function ancestorOf(from: string, steps: number, project: Project): Module {
  let module = { file: from, inline: [] as string[] };
  for (let left = steps; left > 0; left--) {
    const parent = module.inline.length
      ? { ...module, inline: module.inline.slice(0, -1) }
      : declarerOf(module.file, project);
    if (!parent) break;
    module = parent;
  }
  return module;
}

/** A folder with no file of its own may belong to an inline module, as in `mod client { mod handshake; }`. */
function declarerOf(file: string, project: Project): { file: string; inline: string[] } | undefined {
  return project.memo(`declarer ${file}`, () => {
    const direct = parentOf(file, project);
    if (direct !== undefined) return { file: direct, inline: [] };
    const own = file.replace(/(?:\/mod)?\.rs$/, "");
    for (const folder of foldersAbove(posix.dirname(own)).slice(0, DEEPEST_INLINE)) {
      const outer = parentOf(`${folder}.rs`, project);
      const path = posix.relative(`/${posix.dirname(folder)}`, `/${own}`);
      if (outer && outer !== file && project.file(outer)?.body.includes(`"mod ${path}"`))
        return { file: outer, inline: path.split("/").slice(0, -1) };
    }
    return undefined;
  });
}

/** The file that declares this one as a module. Undefined for a crate's root. */
function parentOf(file: string, project: Project): string | undefined {
  return project.memo(`parent ${file}`, () => {
    const roots = crates(project).flatMap((crate) => crate.roots);
    if (roots.includes(file) || /(?:^|\/)(?:lib|main)\.rs$/.test(file)) return undefined;
    const own = file.replace(/(?:\/mod)?\.rs$/, "");
    const folder = posix.dirname(own);
    const beside = roots.filter((root) => posix.dirname(root) === folder);
    const named = ["mod.rs", "lib.rs", "main.rs"].map((name) => posix.join(folder, name));
    const candidates = [...named, `${folder}.rs`, ...beside].filter((path) => path !== file && project.file(path));
    // A library and a program may share a folder.
    return (
      candidates.find((path) => project.file(path)?.body.includes(`"mod ${posix.basename(own)}"`)) ?? candidates[0]
    );
  });
}
