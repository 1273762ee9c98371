import path from "node:path";
import { expect, test } from "vitest";
import { returned } from "../scripting.ts";
import { FILES, numbered } from "./sample.ts";
import { attempt } from "./stage.ts";

export function results({ world, project, newSession, run, value, list }) {
  test("the original's example runs unchanged", async () => {
    const report = await run(
      `const [file1, file2] = await Promise.all([
        tools.read({ filePath: ${JSON.stringify(path.join(project.dir, "src/file1.ts"))} }),
        tools.read({ filePath: "src/file2.ts" }),
      ]);
      const matches = await tools.grep({ pattern: "TODO", path: "src" });
      const analysis = await agents.explore("Find all API endpoints");
      log("Analysis complete");
      return { file1Length: file1.length, file2Length: file2.length, matches: matches.split("\\n").length, analysis };`,
      { others: () => ({ text: "Two endpoints." }) },
    );
    expect(returned(report)).toEqual({ file1Length: 12, file2Length: 28, matches: 3, analysis: "Two endpoints." });
    expect(report).toMatch(
      /\n\nLogs:\nAnalysis complete\n\nCalls: 2 read, 1 grep, 1 agents.explore\. [\d.]+ s, \d+ bytes kept out/,
    );
  });

  test("grep and glob are complete", async () => {
    const [files, matches, wide, inFile, literal, none, hidden] = await value(`[
      await tools.glob({ pattern: "many/*.txt" }),
      (await tools.grep({ pattern: "^match", path: "many" })).split("\\n"),
      await tools.grep({ pattern: "needle", path: "wide" }),
      await tools.grep({ pattern: "TODO", path: "src/file1.ts" }),
      await tools.grep({ pattern: "todo (three)", path: "src", literal: true, caseSensitive: false }),
      [await tools.glob({ pattern: "*.none" }), await tools.grep({ pattern: "nowhere", path: "src" })],
      await tools.glob({ pattern: "**/demo/*.md", hidden: true }),
    ]`);
    expect(files).toEqual(numbered(150, (n) => `many/f${n}.txt`).sort());
    expect(hidden).toEqual([".opencode/skills/demo/SKILL.md"]);
    expect(matches).toHaveLength(300);
    expect(matches.slice(0, 2)).toEqual(["many/f1.txt:1:match 1", "many/f1.txt:3:match again"]);
    expect(wide).toBe(`wide/line.txt:1:${FILES["wide/line.txt"].trim()}`);
    expect([inFile, literal, none]).toEqual(["src/file1.ts:1:// TODO one", "src/file2.ts:2:// TODO (three)", [[], ""]]);
  });

  test("a command gives all its output and its exit code, under either name", async () => {
    const [big, failed, silent, late] = await value(`
      const big = await tools.bash({ command: "seq 1 50000" });
      [big.output === Array.from({ length: 50000 }, (_, i) => i + 1 + "\\n").join(""),
        await tools.shell({ command: "echo no >&2; exit 3" }), await tools.bash({ command: "true" }),
        ${attempt('tools.bash({ command: "sleep 30", timeout: 100 })')}]`);
    expect([big, failed, silent]).toEqual([true, { output: "no\n", exitCode: 3 }, { output: "", exitCode: 0 }]);
    expect(late).toContain("did not run to its end");
  });

  test("a command that prints faster than the host reads loses nothing", async () => {
    const code = `Promise.all([1, 2, 3].map(async (n) => (await tools.bash({ command: \`yes é\${n} | head -n 750000\` })).output === \`é\${n}\\n\`.repeat(750000)))`;
    expect(await value(code)).toEqual([true, true, true]);
  });

  test("another plugin's tool gives its whole text", async () => {
    expect(await value(`(await tools.count({ to: 9000 })).split("\\n").slice(8998)`)).toEqual([
      "number 8999",
      "number 9000",
    ]);
  });

  test("an MCP tool with dashes in its name gives its data, and is listed under the name that works", async () => {
    const item = { id: 1, tags: ["a", "b"] };
    expect(
      await value(`[await tools["my-server_get-item"]({ id: 1 }), await tools.my_server_get_item({ id: 1 }),
        (await tools["my-server_rows"]()).length, ${attempt('tools["my-server_get-item"]({ id: -1 })')}]`),
    ).toEqual([item, item, 20_000, "tools.my-server_get-item: No such item."]);
    expect(await list({ query: "my-server_get-item" })).toMatch(
      /^\/\*\* Looks up an item\. \*\/\ntools\["my-server_get-item"\]\(args: \{ \/\*\* The item's number \*\/ id: number \}\): Promise<.*>$/,
    );
  });

  test("a skill gives its content", async () => {
    const [demo, denied] = await value(`[await skills.demo(), ${attempt("skills.private()")}]`);
    expect(demo).toContain("Steps of demo.");
    expect(denied).toContain("denied to this agent");
  });

  test("hundreds of calls, equal ones too, neither stall nor use up the agent's steps", async () => {
    const session = await newSession({ agent: "talker" });
    const code = `for (let i = 0; i < 4; i++) await tools.read({ filePath: "empty.txt" });
      const texts = await Promise.all(Array.from({ length: 150 }, (_, i) => tools.read({ filePath: \`many/f\${i + 1}.txt\` })));
      texts.every((text, i) => text.startsWith(\`match \${i + 1}\\n\`))`;
    expect(await value(code, { session })).toBe(true);
    expect(await session.children()).toEqual([]);
    expect(world.model.requests).toHaveLength(2);
  });

  test("scripts that run at once get their own results", async () => {
    const calls = numbered(3, (n) => ({
      name: "ptc_execute",
      args: { code: `tools.read({ path: "many/f${n}.txt", limit: 1 })` },
    }));
    world.model.script(({ results }) => (results.length ? { text: "Finished." } : { calls }));
    await (await newSession()).ask("Go");
    expect(world.model.requests[1].results.map((report) => report.split("\n")[0])).toEqual([
      "match 1",
      "match 2",
      "match 3",
    ]);
  });
}
