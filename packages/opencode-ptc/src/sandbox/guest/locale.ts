import type { Locales } from "../worker/services.ts";
import { ask } from "./bridge.ts";

const PUNCTUATION_IN_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
const keys = new Map<unknown, string>();

/** Orders printable ASCII as the default collation does, case aside, and so spares a sort most trips to the worker. */
function sortKey(text: unknown): string {
  let key = keys.get(text);
  if (key === undefined) {
    const rank = (mark: string): string => String.fromCharCode(1 + PUNCTUATION_IN_ORDER.indexOf(mark));
    key = typeof text === "string" && /^[ -~]*$/.test(text) ? text.toLowerCase().replace(/[^a-z0-9]/g, rank) : "";
    keys.set(text, key);
  }
  return key;
}

/** QuickJS has these methods, but ignores their arguments and sorts "B" before "a". */
export function useRealLocales(): void {
  Object.assign(String.prototype, {
    localeCompare(this: string, other: unknown, locales: Locales, options: Intl.CollatorOptions): number {
      if (!locales && !options) {
        const [a, b] = [sortKey(this), sortKey(other)];
        if (a && b && a !== b) return a < b ? -1 : 1;
      }
      return ask("compare", String(this), String(other), locales, options);
    },
  });
  Object.assign(Number.prototype, {
    toLocaleString(this: number, locales: Locales, options: Intl.NumberFormatOptions): string {
      return ask("formatNumber", String(this), locales, options);
    },
  });
}
