import { existsSync } from "node:fs";
import path from "node:path";
import { until } from "testkit";
import { onBothHosts, useServer, useWorld } from "testkit/vitest";
import { beforeAll, describe, expect, test } from "vitest";
import { callTool, fixture, PLUGIN, returned, scriptCall } from "./scripting.ts";

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1));
const LONG_LINE = `${"x".repeat(60_000)} needle ${"é".repeat(3000)}`;
const BIG = `\uFEFF${numbered(5000, (n) => (n === 2500 ? LONG_LINE : `${n}: line ${n === 4999 ? "before" : "of text"}`)).join("\r\n")}`;

const FILES = {
  "src/file1.ts": "// TODO one\n",
  "src/file2.ts": "// TODO two\n// TODO (three)\n",
  "big.txt": BIG,
  "wide/line.txt": `${"y".repeat(3000)} needle\n`,
  "empty.txt": "",
  "blank.txt": "\n\n",
  "latin1.txt": Buffer.from("caf\xe9\n", "latin1"),
  "denied.txt": "denied text\n",
  "ask.txt": numbered(3000, (n) => `asked ${n}\n`).join(""),
  "new-name.txt": "rewritten\n",
  "secret/short.txt": "a\r\npassword hunter2\r\n",
  "secret/deep.txt": numbered(4500, (n) => (n === 4400 ? "hunter2\n" : `line ${n}\n`)).join(""),
  "secret/wide.txt": `hunter2 ${"z".repeat(3000)} hunter2\n`,
  ...Object.fromEntries(numbered(150, (n) => [`many/f${n}.txt`, `match ${n}\nother\nmatch again\n`])),
  ...Object.fromEntries(
    ["demo", "private"].map((name) => [
      `.opencode/skills/${name}/SKILL.md`,
      `---\nname: ${name}\ndescription: The ${name} skill.\n---\nSteps of ${name}.\n`,
    ]),
  ),
};

const CONFIG = {
  mcp: { "my-server": { type: "local", command: [process.execPath, fixture("mcp-server.js")] } },
  permission: {
    read: { "*denied.txt": "deny", "*ask.txt": "ask" },
    locked: "deny",
    "my-server_drop-all": "deny",
    task: { barred: "deny", careful: "ask" },
    skill: { private: "deny" },
  },
  agent: {
    senior: { mode: "subagent", description: "Thinks hard.", model: "mock/senior" },
    barred: { mode: "subagent", description: "Is denied." },
    careful: { mode: "subagent", description: "Needs approval." },
    talker: { mode: "primary", permission: { bash: "deny" }, steps: 3 },
  },
};

/** Wraps an expression so that a failure gives its message. */
const attempt = (expression) => `await ${expression}.catch((error) => error.message)`;

onBothHosts("a script", (host) => {
  const world = useWorld(host, { plugins: [PLUGIN, fixture("guard")], config: CONFIG });
  const server = useServer(world);
  let project;

  const newSession = (options) => server.session(project.dir, options);
  async function run(code, { session, others, timeoutMs } = {}) {
    return callTool(world, session ?? (await newSession()), "ptc_execute", { code, timeoutMs }, others);
  }
  const value = async (code, options) => returned(await run(code, options));
  const list = async (args, session) => callTool(world, session ?? (await newSession()), "ptc_list", args);
  const exists = (file) => existsSync(path.join(project.dir, file));
  const isRunning = (word) => world.processes().some(({ command }) => command.includes(word));
  function nextPrompt() {
    const seen = server.events.length;
    return until(() => server.events.slice(seen).find(({ type }) => type === "permission.asked"));
  }

  beforeAll(async () => {
    project = world.project(FILES);
    await until(async () => (await list({})).includes("my-server"));
  });

  describe("gets results made for programs", () => {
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

    test("a word changed in a long file with a long line and CRLF is the only change", async () => {
      const report = await run(`const text = await tools.read({ filePath: "big.txt" });
        await tools.write({ filePath: "big.txt", content: text.replace("before", "after") })`);
      expect(report).toContain("Files changed: big.txt");
      expect(project.read("big.txt") === BIG.replace("before", "after")).toBe(true);
    });

    test("read gives ranges, empty files and folders exactly, and refuses text that it would garble", async () => {
      const reads = [
        { path: "big.txt", offset: 2, limit: 2 },
        { path: "empty.txt" },
        { path: "blank.txt" },
        { path: "src" },
        { path: "latin1.txt" },
        { path: "missing.txt" },
      ];
      expect(await value(`[${reads.map((args) => attempt(`tools.read(${JSON.stringify(args)})`))}]`)).toEqual([
        "2: line of text\r\n3: line of text\r\n",
        "",
        "\n\n",
        "file1.ts\nfile2.ts",
        expect.stringContaining("not UTF-8"),
        expect.stringContaining("File not found"),
      ]);
    });

    test("grep and glob are complete", async () => {
      const [files, matches, wide, inFile, literal, none] = await value(`[
        await tools.glob({ pattern: "many/*.txt" }),
        (await tools.grep({ pattern: "^match", path: "many" })).split("\\n"),
        await tools.grep({ pattern: "needle", path: "wide" }),
        await tools.grep({ pattern: "TODO", path: "src/file1.ts" }),
        await tools.grep({ pattern: "todo (three)", path: "src", literal: true, caseSensitive: false }),
        [await tools.glob({ pattern: "*.none" }), await tools.grep({ pattern: "nowhere", path: "src" })],
      ]`);
      expect(files).toEqual(numbered(150, (n) => `many/f${n}.txt`).sort());
      expect(matches).toHaveLength(300);
      expect(matches.slice(0, 2)).toEqual(["many/f1.txt:1:match 1", "many/f1.txt:3:match again"]);
      expect(wide).toBe(`wide/line.txt:1:${FILES["wide/line.txt"].trim()}`);
      expect([inFile, literal, none]).toEqual([
        "src/file1.ts:1:// TODO one",
        "src/file2.ts:2:// TODO (three)",
        [[], ""],
      ]);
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
  });

  describe("is held to the host's rules", () => {
    test("what is denied to a direct call is denied to a script", async () => {
      const direct = await callTool(world, await newSession(), "read", {
        [host === "v1" ? "filePath" : "path"]: "denied.txt",
      });
      const [read, plugin, mcp] = await value(
        `[${attempt('tools.read({ filePath: "denied.txt" })')}, ${attempt("tools.locked({ to: 1 })")}, ${attempt('tools["my-server_drop-all"]()')}]`,
      );
      expect(read.slice(0, 90)).toBe(`tools.read: ${direct}`.slice(0, 90));
      expect(read).not.toContain("denied text");
      expect([plugin, mcp]).toEqual([
        expect.stringContaining("denied to this agent"),
        expect.stringContaining("denied to this agent"),
      ]);
    });

    test("a tool that is off for the agent is neither callable nor listed", async () => {
      const session = await newSession({ agent: "talker" });
      expect(await run(`tools.bash({ command: "touch by-talker" })`, { session })).toContain("denied to this agent");
      expect(exists("by-talker")).toBe(false);
      const listed = await list({}, await newSession({ agent: "talker" }));
      expect(listed).toMatch(
        /^tools\.read\(args: \{ (filePath|path): string; offset\?: number; limit\?: number \}\): Promise<string>$/m,
      );
      expect(listed).toMatch(/^agents\.senior\(.*^skills\.demo\(/ms);
      expect(listed).not.toMatch(
        /tools\.(bash|shell|locked|ptc_|execute|task|subagent)|drop-all|barred|skills\.private/,
      );
    });

    test("a read-only session cannot write, by a tool or by an agent", async () => {
      const rules = [
        ["*", "deny"],
        ["read", "allow"],
        ["ptc_execute", "allow"],
      ].map(([permission, action]) => ({ permission, pattern: "*", action }));
      const code = `await Promise.allSettled([tools.write({ filePath: "w", content: "" }), tools.bash({ command: "touch w" }), agents.general("Write")]);
        [Object.keys(tools).filter((name) => !name.includes("mcp_resource")), Object.keys(agents), await tools.read({ filePath: "src/file1.ts" })]`;
      const report = await run(code, { session: await newSession({ rules }) });
      expect(returned(report)).toEqual([["read"], [], "// TODO one\n"]);
      expect(exists("w")).toBe(false);
      expect(world.model.requests).toHaveLength(2);
    });

    test("the plan agent cannot edit", async () => {
      const report = await run(`tools.write({ filePath: "planned", content: "" })`, {
        session: await newSession({ agent: "plan" }),
      });
      expect(report).toMatch(/^Error: tools\.write: /);
      expect(exists("planned")).toBe(false);
    });

    test("a call that needs approval asks once, and the wait does not count", async () => {
      const prompt = nextPrompt();
      const result = value(`(await tools.read({ filePath: "ask.txt" })).length`, { timeoutMs: 4000 });
      await new Promise((resolve) => prompt.then(() => setTimeout(resolve, 4100)));
      await server.reply(project.dir, await prompt, "once");
      expect(await result).toBe(FILES["ask.txt"].length);
    });

    test("a rejected call throws, and allowed calls still work", async () => {
      const prompt = nextPrompt();
      const result = value(
        `[${attempt('tools.read({ filePath: "ask.txt" })')}, await tools.read({ filePath: "src/file1.ts" })]`,
      );
      await server.reply(project.dir, await prompt, "reject");
      expect(await result).toEqual([expect.stringMatching(/The user (rejected|declined)/), "// TODO one\n"]);
    });

    test("wrong arguments fail as in a direct call", async () => {
      const [missing, notObject] = await value(`[${attempt("tools.read({})")}, ${attempt('tools.read("a")')}]`);
      expect(missing).toMatch(/invalid/i);
      expect(notObject).toMatch(/Expected an object, \{ (filePath|path), offset, limit \}, but got "a"/);
    });

    test("another plugin's hook blocks and rewrites its calls", async () => {
      const code = `[${attempt('tools.write({ filePath: "forbidden", content: "" })')}, await tools.read({ filePath: "old-name.txt" }),
        ${attempt('agents.general("forbidden")')}, await agents.general("old-name")]`;
      const blocked = expect.stringContaining("The guard blocks this call.");
      const others = ({ last }) => ({ text: last.text.split("\n").at(-1) });
      expect(await value(code, { others })).toEqual([blocked, "rewritten\n", blocked, "new-name"]);
      expect(exists("forbidden")).toBe(false);
    });

    test("what a hook redacts stays redacted, and a cut result that it touched throws", async () => {
      const report = await run(`[
        await tools.read({ filePath: "secret/short.txt" }),
        (await tools.read({ filePath: "secret/deep.txt" })).split("\\n").slice(4398, 4401),
        await tools["my-server_login"](),
        await tools.grep({ pattern: "password", path: "secret" }),
        ${attempt('tools.read({ filePath: "secret/wide.txt" })')},
        ${attempt('tools.grep({ pattern: "zzz", path: "secret" })')},
        ${attempt('tools.bash({ command: "seq 1 9000; cat secret/short.txt" })')},
      ]`);
      const withheld = expect.stringContaining("the rest is withheld");
      expect(returned(report)).toEqual([
        "a\r\npassword [redacted]\r\n",
        ["line 4399", "[redacted]", "line 4401"],
        { user: "root", password: "[redacted]" },
        "secret/short.txt:2:password [redacted]",
        withheld,
        withheld,
        withheld,
      ]);
      expect(report).not.toContain("hunter2");
    });
  });

  describe("runs agents", () => {
    test("as children of the calling session, each on its proper model", async () => {
      const session = await newSession({ model: "backup" });
      const code = `Promise.all([agents.senior("a"), agents.general("b")])`;
      expect(await value(code, { session, others: ({ model }) => ({ text: model }) })).toEqual(["senior", "backup"]);
      expect(await session.children()).toHaveLength(2);
    });

    test("with a schema, and one chance to repair the answer", async () => {
      const schema = JSON.stringify({ type: "object", properties: { n: { type: "number" } }, required: ["n"] });
      const others = ({ text, last }) => ({
        text: text.includes("Stubborn")
          ? "No."
          : last.text.includes("#/n")
            ? 'Here:\n```json\n{"n": 3}\n```'
            : '{"n": "3"}',
      });
      const code = `[await agents.general("Count", { schema: ${schema} }), ${attempt(`agents.general("Stubborn", { schema: ${schema} })`)}]`;
      expect(await value(code, { others })).toEqual([
        { n: 3 },
        expect.stringContaining("does not fit the schema: It is not JSON."),
      ]);
    });

    test("only after the host's permission and depth checks", async () => {
      const others = () => ({ text: "Ran." });
      const prompt = nextPrompt();
      const result = value(
        `[${attempt('agents.barred("a")')}, await agents.careful("b"), ${attempt('agents.careful("c")')}]`,
        { others },
      );
      const asked = await prompt;
      const second = nextPrompt();
      expect(world.model.requests).toHaveLength(1);
      await server.reply(project.dir, asked, "once");
      await server.reply(project.dir, await second, "reject");
      expect(await result).toEqual([
        expect.stringContaining("denied to this agent"),
        "Ran.",
        expect.stringMatching(/The user (rejected|declined)/),
      ]);

      const session = await newSession({ parentId: (await newSession()).id });
      expect(await run(`agents.general("deeper")`, { session, others })).toContain("Subagent depth limit reached (1)");
    });

    test("and a failed or empty answer throws", async () => {
      // v1 retries whatever the scripted model refuses, so its retries are made quick.
      const refusal = host === "v1" ? { status: 429, retryAfterSeconds: 0 } : { status: 401 };
      const others = ({ last }) => (last.text.endsWith("Fail") ? { ...refusal, error: "Bad key" } : { text: " " });
      expect(
        await value(`[${attempt('agents.general("Fail")')}, ${attempt('agents.general("Be silent")')}]`, { others }),
      ).toEqual([expect.stringContaining("Bad key"), "agents.general: The agent ended without an answer."]);
    });
  });

  describe("is stopped", () => {
    const busyWith = (
      name,
    ) => `tools.bash({ command: "touch ${name}-began; sleep 4${name.length}1" }).finally(() => tools.write({ filePath: "${name}-after", content: "" }));
      for (let i = 0; i < 6; i++) agents.general("Hang");`;
    const others = () => ({ hang: true });
    const agentRequests = () => world.model.requests.filter(({ last }) => last.text.endsWith("Hang"));
    const isUnderWay = (name) => exists(`${name}-began`) && agentRequests().length === 4;
    async function expectStopped(name, session) {
      await until(() => !isRunning(`sleep 4${name.length}1`) && agentRequests().every(({ closed }) => closed));
      await until(async () => (await session.children()).every(({ title }) => !title.includes("ptc")));
      expect(exists(`${name}-after`)).toBe(false);
      expect(agentRequests().length).toBeLessThanOrEqual(4);
    }

    test("with its calls and agents when the user aborts", async () => {
      const session = await newSession();
      const turn = scriptCall(
        world,
        "ptc_execute",
        { code: `${busyWith("abort")} await new Promise(() => {})` },
        others,
      );
      const asked = session.ask(turn.prompt);
      await until(() => isUnderWay("abort"));
      await session.abort();
      await asked;
      await expectStopped("abort", session);
    });

    test("with its calls and agents at its deadline", async () => {
      const session = await newSession();
      const report = await run(`${busyWith("deadline")} await new Promise(() => {})`, {
        session,
        others,
        timeoutMs: 1500,
      });
      expect(report).toContain("ran past its 1500 ms");
      await expectStopped("deadline", session);
    });

    test("with its calls and agents when it returns before them", async () => {
      const session = await newSession();
      const code = `${busyWith("return")} await tools.bash({ command: "until [ -e go ]; do sleep 0.05; done" }); return 1`;
      const report = run(code, { session, others });
      await until(() => isUnderWay("return"));
      project.write({ go: "" });
      expect(await report).toContain(
        "Stopped while under way: 1 bash, 4 agents.general.\nNever started: 2 agents.general.",
      );
      await expectStopped("return", session);
    });

    test.each([
      ["an endless loop", "while (true) {}", /ran past its 300 ms/, 300],
      ["a loop that swallows interrupts", "for (;;) (async () => { while (true) {} })()", /ran past its 300 ms/, 300],
      ["a pattern that backtracks", '/(a+)+$/.test("a".repeat(99) + "b")', /ran past its 300 ms/, 300],
      [
        "endless allocation",
        "const all = []; for (;;) all.push(new Array(1e6).fill(1))",
        /out of memory: it may use \d+ MB/,
      ],
      ["endless recursion", "const f = () => f() + 1; f()", /stack overflow/],
      ["a promise that never settles", "await new Promise(() => {})", /nothing can settle/],
    ])("at %s, and the next script runs", async (_, code, error, timeoutMs) => {
      expect(await run(code, { timeoutMs })).toMatch(error);
      expect(await value("1 + 1")).toBe(2);
    });
  });

  describe("reports", () => {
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
  });

  test("has no process, require, fetch, import or ptc_execute, and opens no session unless it calls", async () => {
    const session = await newSession();
    const seen = server.events.length;
    const code = `[typeof process, typeof require, typeof fetch, typeof Bun, typeof bridge, typeof ptc_execute,
      log.constructor("return typeof process")(), await import("node:fs").then(() => "loaded", () => "undefined"), context.sessionID]`;
    expect(await value(code, { session })).toEqual([...numbered(8, () => "undefined"), session.id]);
    expect(
      server.events
        .slice(seen)
        .filter(({ type }) => type === "session.created")
        .filter(({ data }) => (data.info ?? data).parentID),
    ).toEqual([]);
    expect(await value(`[typeof tools.ptc_execute, ${attempt('tools["ptc-execute"]({ code: "1" })')}]`)).toEqual([
      "undefined",
      expect.stringContaining("Unknown"),
    ]);
  });

  test("can be swapped for the listing with listAvailable", async () => {
    expect(await callTool(world, await newSession(), "ptc_execute", { code: "1", listAvailable: true })).toContain(
      "tools.read(",
    );
  });
});
