import { sizeOf } from "./fit.ts";
import { type Item, notice, tally } from "./items.ts";

/** The files one by one if they fit in `room` bytes, and else by folder. */
export function fileListing(files: Item<"file">[], scope: string, room: number): Item[] {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  if (sizeOf(sorted) <= room) return sorted;
  const message = `${files.length} files are too many to list, so they are grouped by folder.`;
  return [
    notice("map_output_optimized", message, "Call map with one of these paths, or with a budget."),
    ...byFolder(sorted, scope),
  ];
}

/** Goes down while everything lies in one folder, as under `src/main/java`. */
function byFolder(files: Item<"file">[], scope: string): Item<"directory">[] {
  const depth = scope === "." ? 0 : scope.split("/").length;
  const groups = new Map<string, Item<"file">[]>();
  for (const file of files) {
    const steps = file.path.split("/", depth + 2);
    const folder = steps.length > depth + 1 ? steps.slice(0, -1).join("/") : scope;
    if (!groups.get(folder)?.push(file)) groups.set(folder, [file]);
  }
  const [first = scope] = groups.keys();
  if (groups.size === 1 && first !== scope) return byFolder(files, first);
  return [...groups]
    .map(
      ([path, members]): Item<"directory"> => ({
        kind: "directory",
        path,
        fileCount: members.length,
        sizeBytes: members.reduce((sum, { sizeBytes = 0 }) => sum + sizeBytes, 0),
        filesByLanguage: tally(members, ({ language = "unknown" }) => language),
      }),
    )
    .sort((a, b) => b.fileCount - a.fileCount);
}
