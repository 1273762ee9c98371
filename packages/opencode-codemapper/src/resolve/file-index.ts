import type { FileFacts, SymbolFact } from "../languages/facts.ts";
import type { Project, Rules } from "../languages/language.ts";
import { MANIFEST, rulesOf } from "../languages/registry.ts";
import { setRoute } from "../languages/routes.ts";

export interface Definition {
  path: string;
  symbol: SymbolFact;
}

const MOST_SCANS = 100;

/** A map from a key to the items that have it. */
class Postings<Item> {
  private readonly lists = new Map<string, Item[]>();

  get(key: string): readonly Item[] {
    return this.lists.get(key) ?? [];
  }

  keys(): Iterable<string> {
    return this.lists.keys();
  }

  add(key: string, item: Item): void {
    const list = this.lists.get(key);
    if (list) list.push(item);
    else this.lists.set(key, [item]);
  }

  remove(key: string, item: Item): void {
    const list = this.lists.get(key) ?? [];
    list.splice(list.lastIndexOf(item), 1);
    if (!list.length) this.lists.delete(key);
  }
}

/** The facts of every file, and the few lookups that do not need a file's body. */
export class FileIndex implements Project {
  readonly named = new Postings<Definition>();
  readonly related = new Postings<string>();
  readonly namespaces = new Postings<string>();
  /** The files that declare or mount routes. */
  readonly routed = new Set<string>();
  private readonly entries = new Map<string, { facts: FileFacts; definitions: Definition[] }>();
  private readonly manifestPaths = new Postings<string>();
  private mentions: Postings<string> | undefined;
  private scans = 0;
  private readonly memos = new Map<string, unknown>();

  constructor(
    readonly name: string,
    private readonly readOther: (path: string) => string | undefined,
  ) {}

  set(facts: FileFacts): void {
    const before = this.file(facts.path);
    const sameLayout = before && facts.language !== MANIFEST && `${before.namespaces}` === `${facts.namespaces}`;
    if (!sameLayout) this.memos.clear();
    this.post(facts.path, "remove");
    this.entries.set(facts.path, { facts, definitions: facts.symbols.map((symbol) => ({ path: facts.path, symbol })) });
    this.post(facts.path, "add");
  }

  delete(path: string): void {
    this.post(path, "remove");
    this.entries.delete(path);
    this.memos.clear();
  }

  /** Gives an endpoint the parts of its whole path, which changes its name. */
  reroute(path: string, index: number, parts: string[]): void {
    const definition = this.definitionsIn(path)[index] as Definition;
    this.named.remove(definition.symbol.name, definition);
    setRoute(definition.symbol, parts);
    this.named.add(definition.symbol.name, definition);
  }

  file(path: string): FileFacts | undefined {
    return this.entries.get(path)?.facts;
  }

  rulesFor(path: string): Rules | undefined {
    return rulesOf(this.file(path)?.language ?? "");
  }

  *files(): Iterable<FileFacts> {
    for (const { facts } of this.entries.values()) yield facts;
  }

  paths(): Iterable<string> {
    return this.entries.keys();
  }

  definitionsIn(path: string): Definition[] {
    return this.entries.get(path)?.definitions ?? [];
  }

  /**
   * The files that call a name or pass it on; given `rules`, only those that follow them. A few questions cost less
   * than an index of all names.
   */
  mentioning(name: string, rules?: Rules): string[] {
    if (!this.mentions && ++this.scans > MOST_SCANS) {
      this.mentions = new Postings();
      for (const facts of this.files()) this.postMentions(facts, "add");
    }
    if (this.mentions) {
      return this.mentions
        .get(name)
        .filter((path) => !rules || this.rulesFor(path) === rules)
        .sort();
    }
    const paths: string[] = [];
    const needle = `\n${name}\n`;
    for (const { facts } of this.entries.values()) {
      if ((!rules || rulesOf(facts.language) === rules) && facts.mentions.includes(needle)) paths.push(facts.path);
    }
    return paths.sort();
  }

  manifests(name: string): string[] {
    return this.manifestPaths.get(name).toSorted();
  }

  read(path: string): string | undefined {
    const facts = this.file(path);
    return facts?.language === MANIFEST ? facts.body : this.readOther(path);
  }

  hasNamespace(key: string): boolean {
    return this.namespaces.get(key).length > 0;
  }

  memo<Value>(key: string, compute: () => Value): Value {
    if (!this.memos.has(key)) this.memos.set(key, compute());
    return this.memos.get(key) as Value;
  }

  private postMentions({ path, mentions }: FileFacts, action: "add" | "remove"): void {
    if (this.mentions) for (const name of mentions.split("\n")) if (name) this.mentions[action](name, path);
  }

  private post(path: string, action: "add" | "remove"): void {
    const entry = this.entries.get(path);
    if (!entry) return;
    this.postMentions(entry.facts, action);
    if (entry.facts.routes) this.routed[action === "add" ? "add" : "delete"](path);
    for (const definition of entry.definitions) this.named[action](definition.symbol.name, definition);
    for (const name of entry.facts.related ?? []) this.related[action](name, path);
    for (const key of entry.facts.namespaces ?? []) this.namespaces[action](key, path);
    if (entry.facts.language === MANIFEST) this.manifestPaths[action](path.slice(path.lastIndexOf("/") + 1), path);
  }
}
