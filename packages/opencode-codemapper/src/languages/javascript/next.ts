import type { Builder } from "../builder.ts";
import { member, scopeValue } from "../expressions.ts";
import { Flag } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS } from "../routes.ts";

/** Next.js takes the route from the file's path. */
export function nextEndpoints(out: Builder): void {
  const [, folder] =
    /(?:^|\/)app\/((?:.*\/)?)route\.[jt]sx?$/.exec(out.path.replace(/^(?:.*\/)?app\/(?:src\/)?(?=app\/)/, "")) ?? [];
  const [, page] = /(?:^|\/)pages\/(api(?:\/.*?)?)(?:\/index)?\.[jt]sx?$/.exec(out.path) ?? [];
  const route = folder?.replace(/(?:\([^/]*\)|@[^/]*)\//g, "").replace(/\/$/, "") ?? page;
  if (route === undefined) return;
  for (const [name, value, flags] of [...out.scopeAt(0).bindings]) {
    const handles = page ? name === "default" : name === name.toUpperCase() && HTTP_METHODS.has(name.toLowerCase());
    if (!handles || flags & Flag.Private) continue;
    const handler = typeof value === "string" && flags & Flag.Alias ? value : name;
    const [line = 1] = out.symbols.find((symbol) => symbol.name === handler)?.lines ?? [];
    const start = out.offsetOf(line);
    const endpoint = out.routes.endpoint(null, page ? ANY_METHOD : name, [[route]], { start, end: start + 1 });
    out.within(endpoint, () => out.reference(member(scopeValue(0), name), start));
  }
}
