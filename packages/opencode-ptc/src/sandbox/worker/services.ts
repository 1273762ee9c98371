import { type FromGuest, urlParts } from "../protocol.ts";

type Pair = [string, string];
export type Locales = string | string[] | null;
type ParamsMethod = "append" | "delete" | "set" | "sort" | "get" | "getAll" | "has" | "toString";

/** Web APIs that QuickJS lacks, as functions from JSON to JSON. None reaches outside its arguments. */
export const webServices = {
  atob: (text: string): string => atob(text),
  btoa: (text: string): string => btoa(text),
  encode: (text: string): number[] => [...new TextEncoder().encode(text)],
  decode: (bytes: number[], encoding: string): string => new TextDecoder(encoding).decode(Uint8Array.from(bytes)),
  compare: (a: string, b: string, locales: Locales, options: Intl.CollatorOptions | null): number =>
    a.localeCompare(b, locales ?? undefined, options ?? undefined),
  formatNumber: (value: string, locales: Locales, options: Intl.NumberFormatOptions | null): string =>
    Number(value).toLocaleString(locales ?? undefined, options ?? undefined),
  url(href: string, base: string | null, changes: Record<string, string>): Record<string, string> {
    const url = new URL(href, base ?? undefined);
    for (const part of urlParts) if (part in changes) Reflect.set(url, part, changes[part]);
    return Object.fromEntries(urlParts.map((part) => [part, url[part]]));
  },
  searchPairs: (query: string): Pair[] => [...new URLSearchParams(query)],
  searchParams(init: string | Pair[] | Record<string, string>, method: ParamsMethod, args: string[]) {
    const params = new URLSearchParams(init);
    const result: unknown = Reflect.apply(params[method], params, args);
    return { result, query: params.toString(), changed: result === undefined };
  },
};

export type Services = typeof webServices & {
  post(message: FromGuest): void;
  startTimer(id: number, ms: number): void;
  cancelTimer(id: number): void;
};
