import { posix } from "node:path";
import { nearestTo } from "../folders.ts";
import { EXTERNAL_MODULE, type Module, type Project, type Rules } from "../language.ts";

const library = `
slice<T>
  @index = T
map Seq2<K, V>
  @key = K
  @index = V
chan Seq<T>
  @key @element = T
Pointer<T>
  Load Swap = () T
string bool byte rune int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64 error
Clone = (T) T
len cap copy delete close panic recover print println min max clear = _
`;

/** The name that a package goes by, as far as its import path tells. */
export const packageName = (path: string): string | undefined =>
  /(?:go-)?(\w+)(?:[.-]go)?(?:[./]v\d+)?$/.exec(path.replace(/\/v(?:[2-9]|\d\d)$/, ""))?.[1];

/** The namespace that marks the files of a package whose path does not tell its name. */
export const renamedPackage = (name: string): string => `package ${name}`;

/** A name that nothing binds may be that of such a package. */
function ambient(from: string, project: Project): Module {
  const child = (name: string) => {
    const key = renamedPackage(name);
    if (!project.hasNamespace(key)) return undefined;
    const files = project.memo(key, () =>
      [...project.paths()].filter((path) => project.file(path)?.namespaces?.includes(key)).sort(),
    );
    return { namespace: posix.dirname(nearestTo(from, files, (path) => path) ?? "") };
  };
  return { child };
}

function locate(specifier: string, from: string, project: Project): Module {
  const modules = project.memo("go modules", () =>
    project.manifests("go.mod").map((path) => ({
      folder: posix.dirname(path),
      name: /^\s*module\s+"?([^\s"]+)/m.exec(project.read(path) ?? "")?.[1] ?? "",
    })),
  );
  const folders = modules
    // The standard library's own module has no prefix.
    .flatMap(({ folder, name }) => {
      if (name === "std") return [posix.join(folder, specifier)];
      return `${specifier}/`.startsWith(`${name}/`) ? [posix.join(folder, specifier.slice(name.length))] : [];
    })
    .filter((folder) => project.hasNamespace(folder));
  const namespace =
    nearestTo(from, folders, (folder) => folder) ?? (modules.length ? undefined : bySuffix(specifier, project));
  return namespace === undefined ? EXTERNAL_MODULE : { namespace };
}

/** In a folder below its go.mod, the end of an import path is all that there is to go by. */
function bySuffix(specifier: string, project: Project): string | undefined {
  const parts = specifier.split("/");
  const own = parts.lastIndexOf(project.name);
  const folder = parts.slice(own + 1).join("/") || ".";
  return own !== -1 && project.hasNamespace(folder) ? folder : undefined;
}

export const goRules: Rules = {
  locate,
  ambient,
  library,
  extensions: true,
  embeds: true,
  structural: true,
  conversions: true,
};
