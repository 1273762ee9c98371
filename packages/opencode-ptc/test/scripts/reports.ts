import { expect, test } from "vitest";

export function reports({ run, value }) {
  test("a throw with its line, the logs and the calls that did happen", async () => {
    const report =
      await run(`for (const name of ["a", "b", "c"]) await tools.write({ filePath: "out/" + name, content: name });
      await tools.bash({ command: "touch out/d" });
      log("written", 3);
      await tools.read({ filePath: "out/none" });`);
    expect(report).toMatch(
      /^Error: tools\.read: File not found: .*\n {2}at line 4: await tools\.read\(\{ filePath: "out\/none" \}\);\n/s,
    );
    expect(report).toMatch(
      /\nLogs:\nwritten 3\n\nCalls: 3 write, 1 bash, 1 read\. .*\nFailed: read out\/none: .*\nFiles changed: out\/a, out\/b, out\/c, out\/d$/,
    );
  });

  test("the last expression of fenced TypeScript, or that there was no value", async () => {
    expect(await value("```ts\nconst n: number = 20;\nn + 1\n```")).toBe(21);
    expect(await run("const n = 1")).toMatch(/^\(The script returned nothing\.\)\n\nNo calls/);
  });

  test("long logs whole, when the value leaves room for them", async () => {
    expect(await run('for (let i = 1; i <= 1000; i++) log(i, "x".repeat(30))')).toMatch(/\n1000 x{30}\n\nNo calls/);
  });

  test("a circular value, a BigInt, a Map and 50 MB readably and within bounds", async () => {
    expect(await run("const a = { n: 2n ** 70n, map: new Map([['k', new Set([1])]]) }; a.self = a; a")).toContain(
      '{"n":1180591620717411303424n,"map":Map {"k":Set [1]},"self":[Circular]}',
    );
    for (const huge of ['"é\\n".repeat(25e6)', 'new Array(500).fill({ text: "é".repeat(1e5) })']) {
      const report = await run(`log(${huge}); ${huge}`);
      expect(Buffer.byteLength(report)).toBeLessThan(41_000);
      expect(report).toMatch(/\[Cut at .*Return less.*\[Cut at .*Log less\.\]\n\nNo calls, [\d.]+ s\.$/s);
    }
  });
}
