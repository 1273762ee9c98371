import { posix } from "node:path";
import { foldersAbove, nearestTo } from "../folders.ts";
import { EXTERNAL_MODULE, type Module, type Project, type Rules } from "../language.ts";

const library = `
Iterable Iterator Generator Collection AsyncIterable AsyncIterator AsyncGenerator<T>
  @element = T
list List Sequence MutableSequence set Set frozenset FrozenSet deque Deque tuple<T>: Iterable<T>
  @new = (Iterable<T>) _
  @index = T
  pop popleft = () T
  copy = () this
dict Dict Mapping MutableMapping defaultdict DefaultDict OrderedDict<K, V>: Iterable<K>
  @index = V
  get pop setdefault = () V
  keys = () Iterable<K>
  values = () Iterable<V>
  items = () Iterable<[K, V]>
  copy = () this
Awaitable Future Task<T>
  @await = T
ContextManager AbstractContextManager AsyncContextManager<T>
  @enter = () T
str bytes
  strip lstrip rstrip lower upper replace format join encode decode = () str
  split splitlines = () list<str>
int float bool object Exception BaseException ValueError TypeError KeyError RuntimeError NotImplementedError OSError
sorted reversed iter = (Iterable<T>) list<T>
next min max = (Iterable<T>) T
filter = (_, Iterable<T>) list<T>
enumerate = (Iterable<T>) list<[int, T]>
zip = (Iterable<T>, Iterable<U>) list<[T, U]>
copy deepcopy replace = (T) T
open = () File
len print range isinstance issubclass getattr setattr hasattr repr any all sum map abs round id hash type callable = _
`;

function locate(specifier: string, from: string, project: Project): Module | undefined {
  const folder = posix.dirname(from);
  const [, dots = "", dotted = ""] = /^(\.*)(.*)$/s.exec(specifier) ?? [];
  const names = dotted.split(".").filter(Boolean);
  if (dots) return moduleAt(posix.join(folder, "../".repeat(dots.length - 1), ...names, "."), project);
  const [first = "", ...rest] = names;
  const top = project.memo(`python ${folder} ${first}`, () => topLevel(first, folder, project));
  return top === undefined ? EXTERNAL_MODULE : moduleAt(posix.join(top, ...rest), project);
}

/** Where a top-level module is: beside a script, under a source root above it, or a package elsewhere. */
function topLevel(name: string, folder: string, project: Project): string | undefined {
  const roots = foldersAbove(folder).filter((above) => !isPackage(above, project));
  const near = roots.flatMap((root) => [posix.join(root, name), posix.join(root, "src", name)]);
  const elsewhere = layout(project).packages.filter((path) => posix.basename(path) === name);
  return (
    near.find((path) => moduleAt(path, project)?.file) ??
    (name === project.name && isPackage(".", project) ? "." : undefined) ??
    nearestTo(folder, elsewhere, (path) => path) ??
    near.find((path) => layout(project).folders.has(path))
  );
}

const isPackage = (folder: string, project: Project) => !!project.file(posix.join(folder, "__init__.py"));

function layout(project: Project) {
  return project.memo("python layout", () => {
    const direct = new Set(
      [...project.paths()].filter((path) => /\.pyi?$/.test(path)).map((path) => posix.dirname(path)),
    );
    const packages = [...direct].filter((path) => isPackage(path, project) && !isPackage(posix.dirname(path), project));
    return { folders: new Set([...direct].flatMap(foldersAbove)), packages: packages.sort() };
  });
}

function moduleAt(path: string, project: Project): Module | undefined {
  const inside = path === "." ? "" : `${path}/`;
  const file = [`${inside}__init__.py`, `${path}.py`, `${inside}__init__.pyi`, `${path}.pyi`].find((one) =>
    project.file(one),
  );
  if (file === undefined && !layout(project).folders.has(path)) return undefined;
  return { file, child: (name) => moduleAt(inside + name, project) };
}

export const pythonRules: Rules = { locate, library, bareMembers: "body" };
