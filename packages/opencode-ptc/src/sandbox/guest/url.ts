import { urlParts } from "../protocol.ts";
import { ask } from "./bridge.ts";

type Pair = [string, string];

/** Holds only the query's text. The worker's own URLSearchParams does each operation on it. */
export class URLSearchParams {
  #owner: { search: string };

  constructor(init: string | Iterable<Pair> | Record<string, string> = "") {
    const pairs = typeof init === "object" && Symbol.iterator in init ? [...init] : init;
    this.#owner = { search: ask("searchParams", pairs, "toString", []).query };
  }

  static of(url: URL): URLSearchParams {
    const params = new URLSearchParams();
    params.#owner = url;
    return params;
  }

  static {
    for (const method of ["append", "delete", "set", "sort", "get", "getAll", "has", "toString"] as const) {
      Object.defineProperty(URLSearchParams.prototype, method, {
        value(this: URLSearchParams, ...args: unknown[]) {
          const { result, query, changed } = ask("searchParams", this.#owner.search, method, args.map(String));
          if (changed) this.#owner.search = query;
          return result;
        },
      });
    }
  }

  get size(): number {
    return [...this].length;
  }

  entries(): IterableIterator<Pair> {
    return ask("searchPairs", this.#owner.search).values();
  }

  keys(): IterableIterator<string> {
    return [...this].map(([key]) => key).values();
  }

  values(): IterableIterator<string> {
    return [...this].map(([, value]) => value).values();
  }

  forEach(visit: (value: string, key: string) => void): void {
    for (const [key, value] of this) visit(value, key);
  }

  [Symbol.iterator](): IterableIterator<Pair> {
    return this.entries();
  }
}

export class URL {
  declare href: string;
  declare search: string;
  #parts: Record<string, string>;

  constructor(url: unknown, base?: unknown) {
    this.#parts = ask("url", String(url), base === undefined ? null : String(base), {});
  }

  static {
    for (const part of urlParts) {
      Object.defineProperty(URL.prototype, part, {
        get(this: URL) {
          return this.#parts[part];
        },
        set(this: URL, value: unknown) {
          this.#parts = ask("url", this.href, null, { [part]: String(value) });
        },
      });
    }
  }

  static canParse(url: unknown, base?: unknown): boolean {
    try {
      return Boolean(new URL(url, base));
    } catch {
      return false;
    }
  }

  get searchParams(): URLSearchParams {
    return URLSearchParams.of(this);
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}
