import type { Services } from "../worker/services.ts";

/** The guest's only way out: JSON in, JSON out. The script never sees it. */
const bridge: (service: string, args: string) => string = Reflect.get(globalThis, "bridge");
Reflect.deleteProperty(globalThis, "bridge");

const { parse, stringify } = JSON;

export function ask<Name extends keyof Services>(
  service: Name,
  ...args: Parameters<Services[Name]>
): ReturnType<Services[Name]> {
  const answer = parse(bridge(service, stringify(args)));
  if (answer.error) throw new TypeError(answer.error);
  return answer.value;
}
