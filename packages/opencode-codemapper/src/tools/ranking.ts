import type { FileFacts, SymbolFact } from "../languages/facts.ts";
import { type Definition, qualifiedName } from "../resolve/graph.ts";
import { dotted } from "./query.ts";
import { isAside } from "./test-files.ts";

const Tier = { Same: 0, Equal: 1, Several: 2, Prefix: 3, WordStart: 4, Inside: 5, OfKind: 6, None: 7 } as const;

/** A query that is one of these words also lists the symbols of that kind. */
const PLURALS = new Map(
  ["function", "method", "interface", "enum", "type", "heading", "endpoint"].map((kind) => [`${kind}s`, kind]),
).set("classes", "class");

interface Term {
  text: string;
  lower: string;
  /** Whether it can match across the dot of `Class.method`. */
  qualified: boolean;
  /** Holds no other term, so that a name with two such terms has two of the words asked for. */
  distinct: boolean;
  kind?: string;
}

interface FileNames {
  /** The lower-case qualified name of each symbol, and all of them joined, to rule a file out at once. */
  each: string[];
  all: string;
  aside: boolean;
}

const namesCache = new WeakMap<FileFacts, FileNames>();

function namesOf(facts: FileFacts): FileNames {
  let names = namesCache.get(facts);
  if (!names) {
    const each = facts.symbols.map((symbol) => qualifiedName(symbol).toLowerCase());
    names = { each, all: each.join("\n"), aside: isAside(facts.path) };
    namesCache.set(facts, names);
  }
  return names;
}

export interface Matches {
  best: Definition[];
  total: number;
}

/** The `limit` symbols whose names best match any of the terms. */
export function rank(files: FileFacts[], texts: string[], { exact = false, limit = 50, docs = true }): Matches {
  const terms = [...new Set([...texts, ...texts.map(dotted)])].map((text, _, all): Term => {
    const lower = text.toLowerCase();
    const distinct = !all.some((other) => other !== text && lower.includes(other.toLowerCase()));
    return { text, lower, distinct, qualified: text.includes("."), kind: PLURALS.get(text) };
  });
  const worstTier = exact ? Tier.Same : Tier.OfKind;
  let found: (Definition & { score: number })[] = [];
  const trim = (): typeof found => found.sort((a, b) => a.score - b.score || byPlace(a, b)).slice(0, limit);
  let cutoff = Number.POSITIVE_INFINITY;
  let total = 0;
  for (const facts of files) {
    const names = namesOf(facts);
    const present = terms.filter(({ lower, kind }) => kind || names.all.includes(lower));
    if (present.length === 0) continue;
    for (let index = 0; index < facts.symbols.length; index++) {
      const symbol = facts.symbols[index] as SymbolFact;
      if (symbol.kind === "test" || symbol.kind === "code_block" || (!docs && symbol.kind === "heading")) continue;
      let tier: number = Tier.None;
      let words = 0;
      for (const term of present) {
        const own = tierOf(symbol, names.each[index] as string, term);
        if (own <= Tier.WordStart && term.distinct) words++;
        tier = Math.min(tier, own, words > 1 ? Tier.Several : own);
      }
      if (tier > worstTier) continue;
      total++;
      const score = scoreOf(symbol, tier, names.aside);
      if (score > cutoff) continue;
      if (found.push({ path: facts.path, symbol, score }) < limit * 8) continue;
      found = trim();
      cutoff = found.at(-1)?.score ?? cutoff;
    }
  }
  return { best: trim(), total };
}

function tierOf(symbol: SymbolFact, lowerName: string, term: Term): number {
  const own = lowerName.length - symbol.name.length;
  const at = lowerName.indexOf(term.lower, term.qualified ? 0 : own);
  if (at < 0) return symbol.kind === term.kind ? Tier.OfKind : Tier.None;
  const start = symbol.route === undefined ? own : lowerName.length - symbol.route.length;
  const atStart = at === 0 || at === start;
  if (atStart && at + term.lower.length === lowerName.length) {
    return qualifiedName(symbol).endsWith(term.text) ? Tier.Same : Tier.Equal;
  }
  if (atStart) return Tier.Prefix;
  const letter = symbol.name.charCodeAt(at - own);
  return (letter >= 65 && letter <= 90) || lowerName.charCodeAt(at - 1) < 97 ? Tier.WordStart : Tier.Inside;
}

/** Lower is better: the tier, then how likely it is what people look for, then the shorter name. */
function scoreOf(symbol: SymbolFact, tier: number, aside: boolean): number {
  const obscurity =
    (aside ? 8 : 0) +
    (symbol.local || symbol.prototype ? 4 : 0) +
    (symbol.kind === "heading" || symbol.kind === "static" ? 2 : 0) +
    (symbol.exported ? 0 : 1);
  return (tier * 16 + obscurity) * 1000 + Math.min(symbol.name.length, 499) * 2 + (symbol.owner ? 1 : 0);
}

const byPlace = (a: Definition, b: Definition): number =>
  a.path === b.path ? a.symbol.lines[0] - b.symbol.lines[0] : a.path < b.path ? -1 : 1;

/** Puts the project's own, top-level code before its tests and local functions. */
export const byProminence = (a: Definition, b: Definition): number =>
  scoreOf(a.symbol, 0, isAside(a.path)) - scoreOf(b.symbol, 0, isAside(b.path)) || byPlace(a, b);
