import { posix } from "node:path";
import { EXTERNAL_MODULE, type Module, type Project } from "../language.ts";
import { type Package, packageAt, pathAliases, workspacePackage } from "./manifests.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".d.ts"];
const SCRIPT_EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out|esm|cjs)\/(?:(?:esm|cjs|dts|types|src)\/)?/;

/** The namespaces of what declaration files make global, and of what they say a package holds. */
export const GLOBALS = "globals";
export const declaredModule = (specifier: string): string => `module ${specifier}`;

export function locate(specifier: string, from: string, project: Project): Module | undefined {
  const folder = posix.dirname(from);
  return project.memo(`js ${folder} ${specifier}`, () => {
    const isRelative = /^\.\.?(?:\/|$)/.test(specifier);
    const file = isRelative ? fileAt(posix.join(folder, specifier), project) : bare(specifier, folder, project);
    if (file !== undefined) return { file };
    if (project.hasNamespace(declaredModule(specifier)))
      return { ...EXTERNAL_MODULE, namespace: declaredModule(specifier) };
    // A name that no package could have is an alias of some bundler's, and so not known to be external.
    return isRelative || /^(?:[#~$/]|@\/)/.test(specifier) ? undefined : EXTERNAL_MODULE;
  });
}

/** Like the compiler, this takes `./x.js` for the source that compiles to it. */
function fileAt(target: string, project: Project): string | undefined {
  const stem = target.replace(SCRIPT_EXTENSION, "");
  const compiled = /\.([cm]?)jsx?$/.exec(target);
  const sources = compiled ? [`${stem}.${compiled[1]}ts`, `${stem}.tsx`] : [];
  const folder = target.replace(/\/$/, "");
  const candidates = [
    ...sources,
    target,
    ...EXTENSIONS.map((extension) => stem + extension),
    ...EXTENSIONS.map((extension) => posix.join(folder, `index${extension}`)),
  ];
  const found = candidates.find((path) => SCRIPT_EXTENSION.test(path) && project.file(path));
  const inner = found === undefined ? packageAt(folder, project) : undefined;
  return (
    found ??
    (inner?.folder === folder && inner.main && inner.main !== "." ? entry(inner, inner.main, project) : undefined)
  );
}

function bare(specifier: string, folder: string, project: Project): string | undefined {
  const firstFile = (targets: string[]) => targets.map((target) => fileAt(target, project)).find(Boolean);
  const aliased = firstFile(pathAliases(folder, project).flatMap((aliases) => expand(aliases, specifier)));
  if (aliased) return aliased;
  const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const isPrivate = specifier.startsWith("#");
  const owner = isPrivate ? packageAt(folder, project) : workspacePackage(name, folder, project);
  if (!owner) return undefined;
  const declared = isPrivate ? expand(owner.imports, specifier) : expand(owner.exports, `.${subpath}`);
  const fallback = subpath ? [subpath.slice(1), `src${subpath}`] : [owner.main ?? "index", "src/index"];
  return [...declared, ...(isPrivate ? [] : fallback)].map((target) => entry(owner, target, project)).find(Boolean);
}

/** A package names its built files, which are rarely in the index: their sources are. */
function entry({ folder }: Package, target: string, project: Project): string | undefined {
  const source = target.replace(BUILD_FOLDER, "src/");
  const paths = [source, target, target.replace(BUILD_FOLDER, "")].map((path) => posix.join(folder, path));
  return paths.flatMap((path) => (path.replace(/\/$/, "") === folder ? [] : (fileAt(path, project) ?? [])))[0];
}

/** The targets of the pattern that matches best: an exact one, or else the longest before its `*`. */
function expand(patterns: Record<string, string[]>, specifier: string): string[] {
  if (Object.hasOwn(patterns, specifier)) return patterns[specifier] ?? [];
  const matches = Object.entries(patterns).flatMap(([pattern, targets]) => {
    const [before = "", after] = pattern.split("*");
    if (after === undefined || !specifier.startsWith(before) || !specifier.endsWith(after)) return [];
    const middle = specifier.slice(before.length, specifier.length - after.length);
    return [{ length: before.length, targets: targets.map((target) => target.replaceAll("*", () => middle)) }];
  });
  return matches.sort((a, b) => b.length - a.length).flatMap(({ targets }) => targets);
}
