const MAX_DEPTH = 64;

/**
 * A string as it is, and any other value as JSON, extended for what JSON cannot hold.
 * It stops soon after `budget` characters, so that a huge value costs no more than a large one.
 */
export function render(value: unknown, budget: number): string {
  if (typeof value === "string") return value.slice(0, budget + 1);
  let text = "";
  const parents: unknown[] = [];

  function list<Item>(open: string, items: Iterable<Item>, close: string, writeItem: (item: Item) => void): void {
    text += open;
    let first = true;
    for (const item of items) {
      if (text.length > budget) return;
      if (!first) text += ",";
      first = false;
      writeItem(item);
    }
    text += close;
  }

  function writeEntry([key, item]: [unknown, unknown]): void {
    write(key);
    text += ":";
    write(item);
  }

  function write(item: unknown): void {
    const leaf = parents.includes(item) ? "[Circular]" : renderLeaf(item, budget);
    if (leaf !== undefined || parents.length > MAX_DEPTH) {
      text += leaf ?? "[Too deep]";
      return;
    }
    parents.push(item);
    if (item instanceof Map) list("Map {", item, "}", writeEntry);
    else if (item instanceof Set) list("Set [", item, "]", write);
    else if (Symbol.iterator in (item as object)) list("[", item as Iterable<unknown>, "]", write);
    else list("{", Object.entries(item as object), "}", writeEntry);
    parents.pop();
  }

  write(value);
  return text;
}

function renderLeaf(value: unknown, budget: number): string | undefined {
  if (typeof value === "string") return JSON.stringify(value.slice(0, budget + 1));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Promise) return "[Promise: await it]";
  if (value instanceof Error) return renderLeaf(String(value), budget);
  if ("toJSON" in value && typeof value.toJSON === "function") return JSON.stringify(value);
  return undefined;
}
