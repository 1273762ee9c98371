import type { Args } from "./definitions.ts";
import { type Item, listed, notice } from "./items.ts";
import { termsOf } from "./query.ts";
import { rank } from "./ranking.ts";
import type { View } from "./view.ts";

export const SEARCH_LIMIT = 50;

export function search(view: View, { query, exact }: Args<"search">): Item[] {
  // The whole query is a term too, for the heading "Getting started" and for `operator|`.
  const { best, total } = rank(view.files(), [query, ...termsOf(query)], { exact, limit: SEARCH_LIMIT });
  const items = best.map(({ path, symbol }) => listed(view.show(path), symbol));
  if (total === 0) return view.caveats();
  return total > best.length ? [...items, moreMatches(total - best.length)] : items;
}

export const moreMatches = (count: number): Item =>
  notice("more_matches", `${count} more matches are left out.`, "Use a longer query, exact, or path.");
