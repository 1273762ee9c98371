import { limits } from "../../limits.ts";
import type { Namespace, Reply } from "../protocol.ts";
import { ask } from "./bridge.ts";

type Callable = (...args: unknown[]) => Promise<unknown>;

/** What `await`, `JSON.stringify` and the like look for on any object, and the tools that would nest a script. */
const ABSENT = /^(then|toJSON|ptc_execute|ptc_list)$/;

const waiting = new Map<number, (reply: Reply) => void>();
let count = 0;

/** An object with a function for each name. Any other name is callable too, so that the host can say what is wrong. */
export function createNamespace(namespace: Namespace, names: string[]): Record<string, Callable> {
  const callable =
    (name: string): Callable =>
    (...args) =>
      call(namespace, name, args);
  return new Proxy(Object.fromEntries(names.map((name) => [name, callable(name)])), {
    get: (known, name) =>
      typeof name === "symbol" || name in known || ABSENT.test(name) ? Reflect.get(known, name) : callable(name),
  });
}

export function settle(reply: Reply): void {
  waiting.get(reply.id)?.(reply);
  waiting.delete(reply.id);
}

function call(namespace: Namespace, name: string, args: unknown[]): Promise<unknown> {
  if (++count > limits.calls) throw new RangeError(`A script may make at most ${limits.calls} calls.`);
  const id = count;
  // Made now, while the stack still holds the script's line.
  const failure = new Error();
  return new Promise((resolve, reject) => {
    ask("post", { type: "call", id, namespace, name, args });
    waiting.set(id, ({ value, error }) => {
      if (error === undefined) return resolve(value);
      failure.message = `${namespace}.${name}: ${error}`;
      reject(failure);
    });
  });
}
