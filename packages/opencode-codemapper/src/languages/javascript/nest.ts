import type { CallExpression, Class, Decorator } from "oxc-parser";
import type { Builder } from "../builder.ts";
import { member, THIS } from "../expressions.ts";
import type { Text } from "../facts.ts";
import { verbOf } from "./endpoints.ts";
import { dottedNames, optionOf, textOf } from "./syntax.ts";

function decoratorCall({ expression }: Decorator): { name: string; routes: Text[] } {
  if (expression.type !== "CallExpression") return { name: "", routes: [] };
  const [first] = expression.arguments;
  const written = optionOf(first, "path") ?? first;
  const routes = (written?.type === "ArrayExpression" ? written.elements : [written]).map((item) => textOf(item) ?? []);
  return { name: dottedNames(expression.callee).at(-1) ?? "", routes };
}

/** Undefined for a class that is no NestJS controller. */
export const controllerPrefix = (node: Class): Text | undefined =>
  node.decorators.map(decoratorCall).find(({ name }) => name === "Controller")?.routes[0];

export function nestEndpoints(out: Builder, prefix: Text, decorators: Decorator[], method: string): void {
  for (const decorator of decorators) {
    const { name, routes } = decoratorCall(decorator);
    const verb = name === "Sse" ? "get" : verbOf(name.toLowerCase());
    if (!verb) continue;
    for (const route of routes) {
      const endpoint = out.routes.endpoint(null, verb, [prefix, route], decorator);
      out.within(endpoint, () => out.reference(member(THIS, method), decorator.start));
    }
  }
}

/** The prefix is taken to hold for the controllers beside and below the file that sets it. */
export function globalPrefix(out: Builder, node: CallExpression): void {
  const prefix = textOf(node.arguments[0]);
  if (prefix) out.routes.mount(".", null, [prefix], "folder");
}
