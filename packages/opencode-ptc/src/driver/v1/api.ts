import type { NativeV1 } from "./tap.ts";

interface HttpClient {
  get(options: object): Promise<{ data?: unknown; error?: unknown }>;
}

export type Get = <Reply>(route: string) => Promise<Reply>;

/** Reads v1's server API. The typed client lacks routes that the driver needs, so this uses the one beneath it. */
export function createGet({ input }: NativeV1): Get {
  const http = Reflect.get(input.client, "_client") as HttpClient;
  return async <Reply>(url: string) => {
    const { data, error } = await http.get({ url, query: { directory: input.directory } });
    if (error) throw new Error(`opencode answered ${url} with ${JSON.stringify(error)}`);
    return data as Reply;
  };
}
