import type { CallExpression, Node, ObjectExpression } from "oxc-parser";
import { awaited, path } from "../expressions.ts";
import type { Expr, Text } from "../facts.ts";
import { ANY_METHOD, HTTP_METHODS } from "../routes.ts";
import { dottedNames, functionIn, keyName, optionOf, stringOf, textOf, unwrap } from "./syntax.ts";
import type { Walker } from "./walker.ts";

// The routes that Express, Fastify and Hono declare by calls.

const MAKES_ROUTER = /^(?:express|Router|[fF]astify|\w*Hono)$/;
const ROUTER_NAME = /^(?:app|server|fastify|router|routes?)$|(?:Router|Routes?|App)$/;
const ROUTER_TYPE = /^:\s*(?:express\.)?(?:Express|Router|Application|Fastify\w*Instance|\w*Hono)\b/;

export const verbOf = (name: string) => (name === "all" ? ANY_METHOD : HTTP_METHODS.has(name) ? name : undefined);

interface Chain {
  root: Node;
  /** The paths that `basePath` and `route` give to the calls after them. */
  base: Text[];
  shared: Text[];
}

const chains = new WeakMap<Node, Chain>();

/** What a chain such as `a.b().c()` starts from. */
function chainOf(written: Node): Chain {
  const node = unwrap(written);
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression" || makesRouter(node)) {
    return { root: node, base: [], shared: [] };
  }
  let chain = chains.get(node);
  if (!chain) {
    chain = { ...chainOf(node.callee.object) };
    const name = keyName(node.callee.property, node.callee.computed);
    const text = node.arguments.length === 1 ? textOf(node.arguments[0]) : undefined;
    if (text && name === "basePath") chain.base = [...chain.base, text];
    if (text && name === "route") chain.shared = [text];
    chains.set(node, chain);
  }
  return chain;
}

const makesRouter = (node: Node) =>
  (node.type === "CallExpression" || node.type === "NewExpression") &&
  MAKES_ROUTER.test(dottedNames(node.callee).at(-1) ?? "");

function routerAt({ self }: Walker, root: Node): Expr {
  const [first = null, ...rest] = dottedNames(root);
  return path(first === "this" ? self : first, rest);
}

/** Call this once a variable is bound. `mark` is from before its value was walked. */
export function noteRouter(walker: Walker, name: string, value: Node, mark: number): void {
  const { routes } = walker.out;
  const { root, base } = chainOf(value);
  if (!makesRouter(root) && !base.length) return;
  walker.routers.add(name);
  if (!makesRouter(root)) {
    routes.mount(name, routerAt(walker, root), base);
    return;
  }
  // What the chain itself declares is below its base already.
  routes.adopt(mark, name, (path) => (path[0] === base[0] ? path.slice(base.length) : path));
  if (base.length) routes.mount(name, null, base, "own");
}

export function noteRouterParameter(walker: Walker, name: string, type: Node): void {
  if (ROUTER_TYPE.test(walker.out.text.slice(type.start, type.end))) walker.routers.add(name);
}

/** The endpoint that a call declares. */
export function routeCall(walker: Walker, node: CallExpression, name: string): number | undefined {
  const verb = verbOf(name);
  if ((!verb && name !== "route" && name !== "on") || node.callee.type !== "MemberExpression") return undefined;
  const [first, second] = node.arguments;
  const { root, base, shared } = chainOf(node.callee.object);
  const receiver = dottedNames(root).at(-1) ?? "";
  const isDeclared = walker.routers.has(receiver) || makesRouter(root);
  const isKnown = isDeclared || ROUTER_NAME.test(receiver);
  const span = { start: node.callee.property.start, end: node.end };
  const declare = (verbs: string[], routes: (Text | undefined)[]) => {
    const add = (each: string, route: Text) =>
      walker.out.routes.endpoint(routerAt(walker, root), each, [...base, route], span);
    return verbs.flatMap((each) => routes.flatMap((route) => (route ? add(each, route) : []))).at(-1);
  };
  const verbsIn = (list: Node | undefined) => itemsOf(list).flatMap((item) => stringOf(item) ?? []);
  if (name === "on")
    return isKnown && node.arguments.length > 2 ? declare(verbsIn(first), itemsOf(second).map(textOf)) : undefined;
  if (!verb)
    return declare(verbsIn(optionOf(first, "method")), [textOf(optionOf(first, "url") ?? optionOf(first, "path"))]);
  if (shared.length && isKnown && stringOf(first) === undefined) return declare([verb], shared);
  // An HTTP client's `get("/x", options)` looks the same, but for its receiver and its last argument.
  if (!second || !(isKnown || functionIn(node.arguments.at(-1)))) return undefined;
  const isRoute = (text: Text | undefined) => (typeof text?.[0] === "string" ? /^[/*]/.test(text[0]) : isDeclared);
  return declare([verb], itemsOf(first).map(textOf).filter(isRoute));
}

const itemsOf = (node: Node | undefined) => (node?.type === "ArrayExpression" ? node.elements : [node]);

/** `use`, `route` and `register`, once their arguments are walked. `mark` is from before that. */
export function mountCall(walker: Walker, node: CallExpression, name: string, args: Expr[], mark: number): void {
  if ((name !== "use" && name !== "route" && name !== "register") || node.callee.type !== "MemberExpression") return;
  const { routes, text } = walker.out;
  const { root, base } = chainOf(node.callee.object);
  const receiver = dottedNames(root).at(-1) ?? "";
  if (!walker.routers.has(receiver) && !makesRouter(root) && !ROUTER_NAME.test(receiver)) return;
  const router = routerAt(walker, root);
  const [first, second] = node.arguments;
  const options = name === "register" ? second : undefined;
  const prefix = textOf(
    options ? (optionOf(options, "prefix") ?? optionOf(optionOf(options, "options"), "prefix")) : second && first,
  );
  const path = prefix && (options || isPath(prefix)) ? [...base, prefix] : base;
  const folder = optionOf(options, "dir");
  if (folder) {
    const names = [...text.slice(folder.start, folder.end).matchAll(/["'`]([^"'`]*)["'`]/g)].map((found) => found[1]);
    routes.mount(names.join("/"), router, path, "tree");
    return;
  }
  routes.nest(mark, router, path);
  const child = (name === "register" ? args[0] : args.at(-1)) ?? null;
  routes.mount(first?.type === "ImportExpression" ? awaited(child) : child, router, path);
}

/** Tells the first argument of `use(PREFIX, router)` from that of `use(authenticate, router)`. */
const isPath = ([first]: Text) =>
  typeof first === "string" || !/^[a-z][A-Za-z]*$/.test(first?.[1] ?? "") || /prefix|path|base/i.test(first?.[1] ?? "");

/** A row such as `{ path: "/users", route: users }`, in a table that a loop mounts on the file's router. */
export function mountRow(walker: Walker, node: ObjectExpression): void {
  const router = optionOf(node, "route") ?? optionOf(node, "router");
  const prefix = router && stringOf(optionOf(node, "path"));
  if (!router || !prefix?.startsWith("/")) return;
  walker.out.routes.mount(routerAt(walker, router), [...walker.routers].at(-1) ?? null, [[prefix]]);
}
