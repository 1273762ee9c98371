const IDENTIFIER = /^[\p{L}_$#][\p{L}\p{N}_$.:#-]*$/u;

/** The alternatives of a query. `a|b` has two, and so has a list of identifiers such as `session.agent session.model`. */
export function termsOf(query: string): string[] {
  const words = query.split(/\s+/);
  const terms = words.every((word) => IDENTIFIER.test(word)) ? words : query.split("|").map((term) => term.trim());
  return [...new Set(terms.filter(Boolean))];
}

/** `Repo::save`, `Repo#save` and `Repo->save()` all mean `Repo.save`. A private `Repo.#save` keeps its mark. */
export const dotted = (name: string): string =>
  name.replace(/(?<=\w)(::|->|#)(?=[\w~])/g, ".").replace(/(?<=\w)\(\)$/, "");
