import type { CallExpression, Class, Decorator, Node } from "oxc-parser";
import type { Builder } from "../builder.ts";
import { member, scopeValue, THIS } from "../expressions.ts";
import { Flag } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS, joinRoute } from "../routes.ts";
import { dottedNames, functionIn, keyName, stringOf, unwrap } from "./syntax.ts";
import type { Walker } from "./walker.ts";

const MAKES_ROUTER = /^(?:express|Router|[fF]astify|\w*Hono)$/;
const ROUTER_NAME = /^(?:app|server|fastify|router|routes?)$|(?:Router|Routes?|App)$/;

const verbOf = (name: string) => (name === "all" ? ANY_METHOD : HTTP_METHODS.has(name) ? name : undefined);

/** The calls of a chain such as `a.b().c()`, last first, and what it starts from. */
function chainOf(node: Node): { root: Node; links: { name: string | undefined; args: Node[] }[] } {
  const links = [];
  let root = unwrap(node);
  while (root.type === "CallExpression" && root.callee.type === "MemberExpression" && !makesRouter(root)) {
    links.push({ name: keyName(root.callee.property, root.callee.computed), args: root.arguments });
    root = unwrap(root.callee.object);
  }
  return { root, links };
}

const makesRouter = (node: Node) =>
  (node.type === "CallExpression" || node.type === "NewExpression") &&
  MAKES_ROUTER.test(dottedNames(node.callee).at(-1) ?? "");

const linked = ({ links }: ReturnType<typeof chainOf>, name: string) =>
  stringOf(links.find((link) => link.name === name && link.args.length === 1)?.args[0]);

export function noteRouter(walker: Walker, name: string, value: Node): void {
  const chain = chainOf(value);
  if (makesRouter(chain.root)) walker.routers.declare(name, linked(chain, "basePath"));
}

/** The symbol that a call's arguments belong to, if the call declares an endpoint or a test. */
export function enclosingBlock(walker: Walker, node: CallExpression): number | undefined {
  const title = stringOf(node.arguments[0]);
  if (title !== undefined && node.arguments.some(functionIn)) {
    const [runner, modifier] = dottedNames(node.callee.type === "CallExpression" ? node.callee.callee : node.callee);
    if ((runner === "it" || runner === "test") && modifier !== "describe")
      return walker.out.symbol(title, "test", node);
  }
  return node.callee.type === "MemberExpression" ? routeCall(walker, node, node.callee.property) : undefined;
}

/** Express, Fastify and Hono. */
function routeCall(walker: Walker, node: CallExpression, property: Node): number | undefined {
  const name = keyName(property, false) ?? "";
  const verb = verbOf(name);
  if (!verb && name !== "route" && name !== "use") return undefined;
  const { routers } = walker;
  const [first, ...rest] = node.arguments;
  const route = stringOf(first);
  const chain = chainOf(node);
  const router = dottedNames(chain.root).at(-1) ?? "";
  const span = { start: property.start, end: node.end };
  if (!verb) {
    if (route !== undefined) routers.mount(dottedNames(rest.at(-1) ?? node)[0] ?? "", router, route);
    const url = name === "route" ? stringOf(optionOf(first, "url")) : undefined;
    const method = optionOf(first, "method");
    const verbs = (method?.type === "ArrayExpression" ? method.elements : [method]).flatMap(
      (item) => stringOf(item) ?? [],
    );
    return url === undefined ? undefined : verbs.map((each) => routers.endpoint(router, each, url, span)).at(-1);
  }
  const known = routers.has(router) || makesRouter(chain.root) || ROUTER_NAME.test(router);
  const shared = linked(chain, "route");
  if (shared !== undefined && known && route === undefined) return routers.endpoint(router, verb, shared, span);
  // An HTTP client's `get("/x", options)` looks the same, but for its receiver and its last argument.
  if (route === undefined || !/^[/*]/.test(route) || !rest.length || !(known || functionIn(rest.at(-1))))
    return undefined;
  return routers.endpoint(router, verb, joinRoute(linked(chain, "basePath"), route), span);
}

function optionOf(node: Node | undefined, name: string): Node | undefined {
  for (const property of node?.type === "ObjectExpression" ? node.properties : []) {
    if (property.type === "Property" && keyName(property.key, property.computed) === name) return property.value;
  }
  return undefined;
}

function decoratorCall({ expression }: Decorator): { name: string; route: string } {
  if (expression.type !== "CallExpression") return { name: "", route: "" };
  const [first] = expression.arguments;
  return { name: dottedNames(expression.callee).at(-1) ?? "", route: stringOf(optionOf(first, "path") ?? first) ?? "" };
}

/** NestJS. Undefined for a class that is no controller. */
export const controllerPrefix = (node: Class): string | undefined =>
  node.decorators.map(decoratorCall).find(({ name }) => name === "Controller")?.route;

export function nestEndpoint({ out }: Walker, prefix: string, decorators: Decorator[], method: string): void {
  for (const decorator of decorators) {
    const { name, route } = decoratorCall(decorator);
    const verb = verbOf(name.toLowerCase());
    if (!verb) continue;
    const endpoint = out.endpoint(verb, joinRoute(prefix, route), decorator);
    out.within(endpoint, () => out.reference(member(THIS, method), decorator.start));
  }
}

/** Next.js takes the route from the file's path. */
export function nextEndpoints(out: Builder): void {
  const [, folder] = /(?:^|\/)app\/((?:.*\/)?)route\.[jt]sx?$/.exec(out.path) ?? [];
  const [, page] = /(?:^|\/)pages\/(api(?:\/.*?)?)(?:\/index)?\.[jt]sx?$/.exec(out.path) ?? [];
  const route = folder?.replace(/(?:\([^/]*\)|@[^/]*)\//g, "").replace(/\/$/, "") ?? page;
  if (route === undefined) return;
  for (const [name, value, flags] of [...out.scopeAt(0).bindings]) {
    const handles = page ? name === "default" : name === name.toUpperCase() && HTTP_METHODS.has(name.toLowerCase());
    if (!handles || flags & Flag.Private) continue;
    const handler = typeof value === "string" && flags & Flag.Alias ? value : name;
    const [line = 1] = out.symbols.find((symbol) => symbol.name === handler)?.lines ?? [];
    const start = out.offsetOf(line);
    const endpoint = out.endpoint(page ? ANY_METHOD : name, joinRoute("", route), { start, end: start + 1 });
    out.within(endpoint, () => out.reference(member(scopeValue(0), name), start));
  }
}
