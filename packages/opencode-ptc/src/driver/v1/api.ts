import type { NativeV1 } from "./tap.ts";

interface HttpClient {
  request(options: object): Promise<{ data?: unknown; error?: unknown }>;
}

export interface Api {
  get<Reply>(route: string): Promise<Reply>;
  post(route: string, body: object): Promise<unknown>;
}

/** v1's server API. The typed client lacks routes that the driver needs, so this uses the one beneath it. */
export function createApi({ input }: NativeV1): Api {
  const http = Reflect.get(input.client, "_client") as HttpClient;
  async function request<Reply>(method: string, url: string, body?: object): Promise<Reply> {
    const { data, error } = await http.request({ method, url, body, query: { directory: input.directory } });
    if (error) throw new Error(`opencode answered ${url} with ${JSON.stringify(error)}`);
    return data as Reply;
  }
  return { get: (route) => request("GET", route), post: (route, body) => request("POST", route, body) };
}
