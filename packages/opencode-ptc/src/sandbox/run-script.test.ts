import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { runScript } from "./run-script.ts";
import { WorkerPool } from "./worker-pool.ts";

const pool = new WorkerPool(new URL("../../dist/worker.js", import.meta.url));

function run(code, { timeoutMs, ...surroundings } = {}) {
  return runScript(
    pool,
    { code, timeoutMs, context: { sessionID: "s" }, signal: new AbortController().signal },
    {
      names: async () => ["echo"],
      call: async ({ args }) => args[0],
      isWaitingForPerson: () => false,
      ...surroundings,
    },
  );
}

describe("a script does what its author meant", () => {
  test.each([
    ["a return", "return 1 + 1", "2"],
    ["a last expression", "const a = 2;\na * 3; // six", "6"],
    ["a last expression in brackets", "({ a: 1 });", '{"a":1}'],
    ["a last branch", "if (false) 1; else { 2 }", "2"],
    ["a last try", "try { Promise.reject(1) } catch { 'caught' }", "caught"],
    ["a last object", "const a = 1, b = 2\n{\n  a,\n  c: [\n    { b },\n  ],\n};", '{"a":1,"c":[{"b":2}]}'],
    ["a last object of names", "const a = 1, b = 2; { a, b }", '{"a":1,"b":2}'],
    ["a brace that begins a line of text", "const t = `\n{x}`;\nreturn { t }", '{"t":"\\n{x}"}'],
    ["a body on a line of its own", "let n = 0;\nfor (const x of [1])\n{ n }", undefined],
    ["a main that is called before it is declared", "main();\nasync function main() { return 4 }", "4"],
    ["no value", "const a = 1", undefined],
    [
      "TypeScript",
      "interface A { n: number }\nenum E { X = 4 }\nconst f = <T,>(x: T) => x;\nf<A>({ n: E.X } as A).n!",
      "4",
    ],
    ["a class", "class A { #n = 1; get n() { return this.#n } }\nnew A().n", "1"],
    ["a fence", "\n```ts\nconst a: string = `x`\nreturn a\n```\n", "x"],
    ["a fence with CRLF and a BOM", "\uFEFF```js\r\nreturn 5\r\n```", "5"],
    ["a bare function", "async () => await tools.echo(7)", "7"],
    ["a main that is never called", "async function main() { return 8 }", "8"],
    ["a main that is called", "let n = 0;\nasync function main() { return ++n }\nmain()", "1"],
    ["exports", "export const a = 9;\nexport default async function () { return a }", "9"],
    ["a shadowed global", "const context = 1, log = 2; context + log", "3"],
    ["a shebang", "#!/usr/bin/env node\n1", "1"],
  ])("with %s", async (_, code, value) => {
    expect(await run(code)).toEqual({ value, logs: [] });
  });
});

test.each([
  ["a throw", "const a: number = 1;\n\nthrow new Error('no')", "Error: no", 3],
  ["a throw in a fence", "```js\n1;\nnull.x\n```", "TypeError: cannot read property 'x' of null", 3],
  ["a throw in a timer", "await new Promise(() => setTimeout(() => {\nthrow new Error('late') }))", "Error: late", 2],
  ["a thrown object", "throw { code: 1 }", '{"code":1}', undefined],
  ["a syntax error", "1;\nconst = 2", "SyntaxError: Unexpected token", 2],
  ["an import", "\nimport fs from 'node:fs'", expect.stringContaining('cannot import "node:fs"'), 2],
])("%s is reported with its line", async (_, code, message, line) => {
  expect((await run(code)).error).toEqual({ message, line });
});

test("a failed call points at the line that made it", async () => {
  const { error } = await run("1;\nconst p = tools.echo();\nawait p", { call: () => Promise.reject(new Error("no")) });
  expect(error).toEqual({ message: "Error: tools.echo: no", line: 2 });
});

test("any JSON and any string cross the sandbox unchanged", async () => {
  const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map(String.fromCharCode) });
  const values = fc.sample(fc.oneof(fc.jsonValue(), anyText), { seed: 1, numRuns: 300 });
  const seen = [];
  const call = async ({ name, args }) => (name === "give" ? values : seen.push(args[0]));
  await run("for (const value of await tools.give()) await tools.take(value)", { call });
  expect(JSON.stringify(seen)).toBe(JSON.stringify(values));
});

test("the web globals work", async () => {
  const { value, logs } = await run(`
    const url = new URL("../b?x=1", "https://example.com/a/c");
    url.searchParams.append("y", "a b");
    url.hash = "h";
    const original = { at: new Date(0), map: new Map([[1, [2]]]) };
    const copy = structuredClone(original);
    copy.map.get(1).push(3);
    const order = [];
    clearTimeout(setTimeout(() => order.push("never")));
    await new Promise((done) => { const id = setInterval(() => order.push("tick") > 1 && done(clearInterval(id)), 1) });
    console.error("a", { b: 1 });
    const bytes = new TextEncoder().encode("é😀");
    return [url, url.searchParams.get("y"), Object.fromEntries(new URLSearchParams({ a: 1 })), URL.canParse("no"),
      original, copy.map, order, bytes.length, new TextDecoder().decode(bytes.subarray(2)), atob(btoa("hi"))]`);
  expect(value).toBe(
    '["https://example.com/b?x=1&y=a+b#h","a b",{"a":"1"},false,{"at":"1970-01-01T00:00:00.000Z","map":Map {1:[2]}},Map {1:[2,3]},["tick","tick"],6,"😀","hi"]',
  );
  expect(logs).toEqual(['a {"b":1}']);
});

test("localeCompare and toLocaleString work as in Node", async () => {
  const words = fc
    .sample(fc.string({ maxLength: 4 }), { seed: 1, numRuns: 2000 })
    .concat("é", "Éa", "ä", "a\t", "f10", "f2");
  const sorts = (list) => [
    list.toSorted((a, b) => a.localeCompare(b)),
    list.toSorted((a, b) => a.localeCompare(b, "de", { numeric: true })),
    (1234.5).toLocaleString("de"),
  ];
  const taken = [];
  const call = async ({ name, args }) => (name === "give" ? words : taken.push(args[0]));
  await run(`tools.take((${sorts})(await tools.give()))`, { call });
  expect(taken).toEqual([sorts(words)]);
});

test.each([
  ["Object.keys(tools)", '["echo"]', 1],
  ['"echo" in tools', "true", 1],
  ["const o = { tools: 1 }; if (!o.tools) tools.echo(); 2", "2", 0],
])("the names of the tools are fetched only if needed: %s", async (code, value, fetches) => {
  const names = vi.fn(async () => ["echo"]);
  expect((await run(code, { names })).value).toBe(value);
  expect(names).toHaveBeenCalledTimes(fetches);
});

test("one script leaves nothing for the next", async () => {
  await run("globalThis.left = 1; Array.prototype.map = null; setInterval(() => log('old'))");
  expect(await run("await new Promise((done) => setTimeout(done, 20)); [typeof left].map(String)")).toEqual({
    value: '["undefined"]',
    logs: [],
  });
});

test("a late answer to one script does not reach the next", async () => {
  let answer;
  await run("tools.echo(); return 1", { call: () => new Promise((resolve) => (answer = resolve)) });
  const call = () => {
    answer("old");
    return sleep(20, "new");
  };
  expect((await run("tools.echo()", { call })).value).toBe("new");
});

test("the time of a person's answer does not count", async () => {
  await run("1");
  const { value } = await run("tools.echo()", {
    timeoutMs: 100,
    call: () => sleep(400, "late"),
    isWaitingForPerson: () => true,
  });
  expect(value).toBe("late");
});

test("the number of calls is limited", async () => {
  const { error } = await run("for (;;) tools.echo()");
  expect(error.message).toBe("RangeError: A script may make at most 10000 calls.");
});

test("endless logging is cut off", async () => {
  const { logs } = await run("for (let i = 0; i < 100000; i++) log('line', i)");
  expect(logs.join("\n").length).toBeLessThan(40_100);
});
