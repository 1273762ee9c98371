// Runs inside QuickJS, before the script. Built as one file with no imports.
import { deserialize, serialize } from "@ungap/structured-clone";
import { limits } from "../../limits.ts";
import { type Ending, type Names, namespaces, type Reply, SCRIPT_FILE } from "../protocol.ts";
import { ask } from "./bridge.ts";
import { createNamespace, settle } from "./calls.ts";
import * as encoding from "./encoding.ts";
import { useRealLocales } from "./locale.ts";
import { render } from "./render.ts";
import { fire, timers } from "./timers.ts";
import { URL, URLSearchParams } from "./url.ts";

/** What the worker may call. `prepare` and `settle` take JSON. */
export type Guest = typeof guest;

const SCRIPT_LINE = new RegExp(`[( ]${SCRIPT_FILE}:(\\d+)`);
const { parse } = JSON;
let logBudget: number = limits.shown.bytes;

function log(...values: unknown[]): void {
  if (logBudget < 0) return;
  const text = values.map((value) => render(value, logBudget)).join(" ");
  logBudget -= text.length + 1;
  ask("post", { type: "log", text });
}

const end = (ending: Ending): void => ask("post", { type: "end", ending });

function fail(thrown: unknown): void {
  const message = render(thrown instanceof Error ? String(thrown) : thrown, limits.value.bytes);
  const line = thrown instanceof Error ? SCRIPT_LINE.exec(thrown.stack ?? "")?.[1] : undefined;
  end({ error: { message, line: line ? Number(line) : undefined } });
}

const guest = {
  prepare(json: string): void {
    const { context, names }: { context: object; names: Names } = parse(json);
    Object.assign(globalThis, { context });
    for (const name of namespaces) Object.assign(globalThis, { [name]: createNamespace(name, names[name] ?? []) });
  },
  watch(script: Promise<unknown>): void {
    script
      // A script that is one function, such as `async () => {…}`, is meant to be called.
      .then((value) => (typeof value === "function" ? value() : value))
      .then((value) => end({ value: value === undefined ? undefined : render(value, limits.value.bytes) }))
      .catch(fail);
  },
  settle: (json: string): void => settle(parse(json) as Reply),
  fire,
  fail,
};

useRealLocales();
Object.assign(globalThis, timers, encoding, {
  guest,
  log,
  console: Object.fromEntries([
    ...["log", "info", "warn", "error", "debug", "trace", "dir", "table", "group"].map((name) => [name, log]),
    ...["groupEnd", "time", "timeEnd"].map((name) => [name, () => {}]),
  ]),
  performance: { now: Date.now },
  structuredClone: (value: unknown): unknown => deserialize(serialize(value)),
  URL,
  URLSearchParams,
});
