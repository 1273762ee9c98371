import { posix } from "node:path";

/** A folder and those above it, up to the project's root, which is ".". */
export function foldersAbove(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersAbove(parent)];
}

/** Of several things with one name, the one that shares the most folders with `from`, and then the shallowest. */
export function nearestTo<Item>(from: string, items: Item[], pathOf: (item: Item) => string): Item | undefined {
  if (items.length < 2) return items[0];
  const own = from.split("/");
  const distance = (item: Item) => {
    const parts = pathOf(item).split("/");
    const shared = parts.findIndex((part, index) => part !== own[index]);
    return (shared === -1 ? parts.length : shared) * -1000 + parts.length;
  };
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
}
