// opencode imports this file as a provider's SDK and calls its `create…` export.
import { registry, standIn } from "./stand-in.ts";

export function createStandIn({ name }: { name: string }): object {
  const model = (): typeof standIn => {
    registry.served.add(name);
    return standIn;
  };
  // Each provider asks for its model in a way of its own: `sdk(id)`, `sdk.chat(id)`, `sdk.responses(id)` and more.
  return new Proxy(model, { get: (_, key) => (key === "then" || typeof key === "symbol" ? undefined : model) });
}
