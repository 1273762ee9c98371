import type { Adapter } from "./adapter.ts";
import { printable } from "./printable.ts";

export async function toastErrors(adapter: Adapter, action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    adapter.toast(printable(error instanceof Error ? error.message : String(error)), "error");
  }
}
