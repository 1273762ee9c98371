import type { PluginInput } from "@opencode-ai/plugin";

type Reply<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The client that v1 hands over is typed for an older API than the one it talks to. */
export async function dataOf<T>(reply: Reply<unknown>): Promise<T> {
  const { data, error } = await reply;
  if (error) throw new Error(describeError(error));
  return data as T;
}

export function describeError(error: unknown): string {
  const { name, message, data } = error as { name?: string; message?: string; data?: { message?: string } };
  return data?.message ?? message ?? name ?? JSON.stringify(error);
}

export type Client = PluginInput["client"];
