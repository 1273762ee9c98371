import { type Definition, qualifiedName } from "../resolve/graph.ts";
import { dotted } from "./query.ts";
import { byProminence, type Matches, rank } from "./ranking.ts";
import type { View } from "./view.ts";

const LIMIT = 50;
const SUGGESTIONS = 5;

/** The definitions in scope that a name means, most prominent first. Throws, with near names, if there are none. */
export function lookUp(view: View, name: string, fuzzy = false): Matches {
  const named = (spelling: string): Definition[] =>
    view.graph.definitions(spelling).filter(({ path }) => view.canRead(path));
  const near = (text: string, limit: number): Matches => rank(view.files(), [text], { limit, docs: false });

  if (fuzzy) {
    const { best, total } = near(name, LIMIT);
    const own = best.flatMap(({ path, symbol }) => view.graph.symbols(path).filter((each) => each.symbol === symbol));
    if (total > 0) return { best: own, total };
  }
  const parts = dotted(name).split(".");
  // A package or namespace before `Class.method` adds nothing that the index knows.
  const all =
    [name, dotted(name), parts.slice(-2).join(".")].map(named).find((found) => found.length > 0) ??
    inModule(named(parts.at(-1) ?? name), parts.at(-2));
  const code = all.filter(({ symbol }) => symbol.kind !== "heading" && symbol.kind !== "test");
  const defined = code.filter(({ symbol }) => !symbol.prototype);
  const anywhere = [defined, code].find((some) => some.length > 0) ?? all;
  const inScope = anywhere.filter(({ path }) => view.inScope(path));
  // A folder that only uses the symbol is a way to narrow its callers.
  const found = inScope.length > 0 || view.target.isFile ? inScope : anywhere;
  if (found.length > 0) return { best: found.toSorted(byProminence), total: found.length };

  const similar = near(parts.at(-1) || name, SUGGESTIONS).best.map(({ symbol }) => qualifiedName(symbol));
  const hint = similar.length > 0 ? `Similar: ${[...new Set(similar)].join(", ")}.` : "Try search.";
  const where = view.scope ? ` in ${view.show(view.scope)}` : "";
  const caveats = view.caveats().map(({ message }) => message);
  throw new Error([`No symbol is named "${name}"${where}.`, hint, ...caveats].join(" "));
}

/** `json.loads` and `store.Open` name a top-level symbol by its file or folder. */
const inModule = (definitions: Definition[], module?: string): Definition[] =>
  definitions.filter(
    ({ path, symbol }) =>
      !symbol.owner &&
      path
        .replace(/\.\w+$/, "")
        .split("/")
        .slice(-2)
        .some((step) => step === module),
  );
