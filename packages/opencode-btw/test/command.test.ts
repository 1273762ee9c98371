import { existsSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { type Project, packageDir, seedSession, until } from "testkit";
import { onBothHosts, useServer, useWorld } from "testkit/vitest";
import { beforeAll, expect, test } from "vitest";
import { calls, held, history, stage, WAIT_FOR_GO } from "./scene.ts";

const plugin = packageDir("opencode-btw");
const fixture = (name) => path.join(import.meta.dirname, "fixtures", name);
const CODE_MAP = ["search", "map", "outline", "expand", "path", "impact"];

onBothHosts("the server's btw command", (host) => {
  const world = useWorld(host);
  const server = useServer(world);
  const { read, write, shell } = calls(host);
  let project: Project;

  const projectWith = (options, tools = [], config = {}) =>
    world.project({
      "a.txt": "alpha",
      ".env": "TOKEN=hush",
      "secret.txt": "classified",
      "opencode.json": JSON.stringify({
        plugin: [
          [plugin, options],
          [fixture("other-plugin"), { tools }],
        ],
        ...config,
      }),
    });
  const stored = async (session) => JSON.stringify(await session.messages());
  const lastThread = async (session, dir = project.dir) => stored(server.open(dir, (await session.children())[0].id));

  beforeAll(() => {
    const mcp = {
      notes: { type: "local", command: [process.execPath, fixture("mcp-server.js"), path.join(world.root, "saved")] },
    };
    const permission = {
      "*": "allow",
      read: { "*": "allow", "*.env": "ask", "*secret.txt": "deny" },
      external_directory: "ask",
    };
    project = projectWith({ maxSteps: 3, keepThreads: 3 }, ["search", "ptc_execute", "ask_advisor"], {
      mcp,
      permission,
    });
  });

  test("answers an empty session in a child titled with the question, which stays text", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, { side: { text: "Forty-two" } });
    const question = 'what do !`touch ran` and $1 "mean" in @secret.txt?';
    await session.command("btw", question);
    expect(side[0].last.text.endsWith(`\n${question}`)).toBe(true);
    expect(side[0].text).not.toContain("classified");
    expect(await session.children()).toMatchObject([{ title: question }]);
    expect(await lastThread(session)).toContain("Forty-two");
    expect(await session.messages()).toEqual([]);
    expect(project.git("status", "--short", "--", ":!opencode.json")).toBe("");
  });

  test("answers while the main model streams, and leaves its turn alone", async () => {
    const session = await server.session(project.dir);
    const { main, mainRequests } = stage(world, { main: { text: "word ".repeat(20_000), chunkMs: 100 } });
    const turn = session.ask("Write");
    await mainRequests(1);
    await session.command("btw", "why?");
    expect(await lastThread(session)).toContain("side answer");
    expect(main.map(({ closed }) => closed)).toEqual([false]);
    expect(await stored(session)).not.toMatch(/why\?|side answer/);
    await session.abort();
    await turn;
  });

  test("sends a valid request while a tool call has no result yet, and names that call", async () => {
    const session = await server.session(project.dir);
    const { main, side } = stage(world, { main: [{ calls: [shell(WAIT_FOR_GO)] }, { text: "Finished" }] });
    const turn = session.ask("Run it");
    await until(() => existsSync(path.join(project.dir, "started")));
    await session.command("btw", "what is running?");
    expect(side[0].messages.map(({ role }) => role)).toEqual(["system", "user", "user"]);
    expect(side[0].last.text).toContain("setInterval");
    project.write({ go: "" });
    await turn;
    expect(main).toHaveLength(2);
    await session.command("btw", "and now?");
    expect(side[1].messages.slice(0, -1)).toEqual([...main[1].messages, { role: "assistant", text: "Finished" }]);
    expect(side[1].last.text).not.toContain("setInterval");
  });

  test("reads, greps and globs under the user's rules, without ever asking", async () => {
    const session = await server.session(project.dir);
    const outside = path.join(world.home, ".gitconfig");
    const search = [
      { name: "grep", args: { pattern: "alph" } },
      { name: "glob", args: { pattern: "a.*" } },
    ];
    const forbidden = [read("secret.txt"), read(".env"), read(outside)];
    const { side } = stage(world, {
      side: [{ calls: [read("a.txt"), ...search] }, { calls: forbidden }, { text: "Seen" }],
    });
    await session.command("btw", "look");
    expect(side[1].results).toEqual(["alpha", "alpha", "a.txt"].map((text) => expect.stringContaining(text)));
    expect(side[2].results).toHaveLength(3);
    expect(side[2].text).not.toMatch(/classified|hush|test@example/);
    expect(server.events.filter(({ type }) => type === "permission.asked")).toEqual([]);
  });

  test("shows a guarded file neither through grep nor through a link", async () => {
    const { dir, write: add } = project;
    add({ "notes/open.txt": "hush is a word" });
    symlinkSync(path.join(dir, ".env"), path.join(dir, "notes", "link.txt"));
    const session = await server.session(dir);
    const grep = (args) => ({ name: "grep", args: { pattern: "TOKEN|classified|hush is", ...args } });
    const tries = [grep({}), grep({ include: ".env" }), grep({ path: "secret.txt" }), read("notes/link.txt")];
    const { side } = stage(world, { side: [{ calls: tries }, { text: "Seen" }] });
    await session.command("btw", "look");
    expect(side[1].results).toHaveLength(4);
    expect(side[1].results[0]).toContain("hush is a word");
    expect(side[1].results.join()).not.toMatch(/TOKEN=hush|: classified/);
  });

  test("takes a question to a thread as a follow-up, and a plain prompt there cannot write", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, {});
    await session.ask("The task");
    await session.command("btw", "first?");
    const thread = server.open(project.dir, (await session.children())[0].id);
    await thread.command("btw", "second?");
    expect(side[1].text).toMatch(/The task.*first\?.*side answer.*second\?$/s);
    expect([(await session.children()).length, (await thread.children()).length]).toEqual([1, 0]);

    const writes = [write("a.txt"), shell("echo changed > a.txt")];
    const { main } = stage(world, { main: [{ calls: writes }, { text: "Refused" }] });
    await thread.ask("Change it");
    expect(main[1].results).toHaveLength(2);
    expect(project.read("a.txt")).toBe("alpha");
  });

  test("blocks writing tools, subagents, other plugins' tools and MCP's, and still answers", async () => {
    const session = await server.session(project.dir);
    const subagent = { description: "Do", prompt: "Do", subagent_type: "general", agent: "general" };
    const attempts = [
      write("a.txt"),
      shell("echo changed > a.txt"),
      { name: host === "v1" ? "task" : "subagent", args: subagent },
      host === "v1"
        ? { name: "notes_save", args: {} }
        : { name: "execute", args: { code: "await tools.notes.save({})" } },
      ...["search", "ptc_execute", "ask_advisor"].map((name) => ({ name, args: {} })),
    ];
    const { main, side } = stage(world, { side: [{ calls: attempts }, { text: "Only words" }] });
    await session.command("btw", "carry on");
    expect(side[0].tools).toEqual(expect.arrayContaining(attempts.map(({ name }) => name)));
    expect(side[1].results).toEqual(attempts.map(() => expect.stringContaining("can only read and search")));
    expect(project.read("a.txt")).toBe("alpha");
    expect(readdirSync(project.dir).filter((file) => file.startsWith("ran-"))).toEqual([]);
    expect(existsSync(path.join(world.root, "saved"))).toBe(false);
    expect(main).toEqual([]);
    expect(await lastThread(session)).toContain("Only words");
  });

  test("refuses tools past the step limit, then offers none", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, {
      side: ({ tools }) => (tools.length ? { calls: [read("a.txt")] } : { text: "At last" }),
    });
    await session.command("btw", "loop");
    expect(side.map(({ results }) => /alpha|No tool calls are left/.exec(results.join())?.[0])).toEqual([
      undefined,
      ...Array(3).fill("alpha"),
      "No tool calls are left",
    ]);
    expect(await lastThread(session)).toContain("At last");

    stage(world, { side: { calls: [{ name: "invented", args: {} }] } });
    await expect(session.command("btw", "loop")).rejects.toThrow("kept calling tools");
  });

  test("asks again without tools when the reply is only tool markup or nothing", async () => {
    const session = await server.session(project.dir);
    const markup = { text: '<tool_call>{"name": "write"}</tool_call>' };
    const { side } = stage(world, { side: [markup, { text: "In words" }] });
    await session.command("btw", "why?");
    expect(side[1].tools).toEqual([]);
    expect(side[1].text).not.toContain("tool_call");
    stage(world, { side: { text: " " } });
    await expect(session.command("btw", "why?")).rejects.toThrow("mock/fast gave no answer");
  });

  test("reports a provider's failure at once, and a missing question", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, { side: { status: 429, error: "Slow down", retryAfterSeconds: 60 } });
    await expect(session.command("btw", "why?")).rejects.toThrow("Slow down");
    expect(side).toHaveLength(1);
    await expect(session.command("btw", " ")).rejects.toThrow("Type the question");
  });

  test("fits 2,000 messages into the window, newest first, and halves them if the provider still refuses", async () => {
    const session = await seedSession(world, server, project.dir, history(2000, "filler ".repeat(150)));
    const tooLong = { status: 400, error: "This model's maximum context length is 200000 tokens." };
    const { main, side } = stage(world, { side: [tooLong, { text: "It fits" }] });
    await session.command("btw", "why?");
    expect(side[0].text.length / 4).toBeGreaterThan(150_000);
    expect(side[0].text.length / 4).toBeLessThan(192_000);
    expect(side[0].messages[1].text).toContain("Earlier messages are left out");
    expect(side[1].text.length).toBeLessThan(side[0].text.length * 0.6);
    expect(side[1].messages.at(-2).text).toBe("Reply 999.");
    expect(main).toEqual([]);
    expect(await session.children()).toHaveLength(1);
    expect(await lastThread(session)).toContain("It fits");
  });

  test("cuts nothing from a conversation that the model has taken, however long it looks", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, { main: { text: "spacious ".repeat(85_000) } });
    await session.ask("The task");
    await session.command("btw", "why?");
    expect(side[0].messages[1].text).toBe("The task");
  });

  test("spends no compaction on an answer that nearly fills the window", async () => {
    const session = await server.session(project.dir);
    const { main, side } = stage(world, { side: { text: "Just in time", inputTokens: 199_000 } });
    await session.command("btw", "why?");
    expect([main.length, side.length]).toEqual([0, 1]);
    expect(await lastThread(session)).toContain("Just in time");
  });

  test("leaves out what the user has undone", async () => {
    const session = await server.session(project.dir);
    const { side } = stage(world, {});
    await session.ask("Kept");
    await session.ask("Undone");
    const undone = (await session.messages()).find((message) => JSON.stringify(message).includes("Undone"));
    const route = `/session/${session.id}/revert${host === "v1" ? "" : "/stage"}`;
    await server.call(project.dir, "POST", route, { messageID: (undone.info ?? undone).id });
    await session.command("btw", "why?");
    expect(side[0].text).toContain("Kept");
    expect(side[0].text).not.toContain("Undone");
  });

  test("keeps parallel questions apart", async () => {
    const session = await server.session(project.dir);
    const slow = held({ text: "Slow answer" });
    const { side } = stage(world, { side: [slow.reply, { text: "Quick answer" }] });
    const first = session.command("btw", "slow?");
    await until(() => side.length);
    await session.command("btw", "quick?");
    slow.release();
    await first;
    for (const { id, title } of await session.children()) {
      expect(await stored(server.open(project.dir, id))).toContain(title === "slow?" ? "Slow answer" : "Quick answer");
    }
    expect(side[1].text).not.toContain("slow?");
  });

  test("keeps the newest threads and no more, spares other children, and deletes them with their session", async () => {
    const session = await server.session(project.dir);
    await server.session(project.dir, { parentId: session.id });
    stage(world, {});
    for (const question of ["q1", "q2", "q3", "q4", "q5"]) await session.command("btw", question);
    const children = await session.children();
    expect(children.map(({ title }) => title).sort()).toEqual(["Test", "q3", "q4", "q5"]);
    await session.remove();
    for (const { id } of children)
      await expect(server.call(project.dir, "GET", `/session/${id}`)).rejects.toThrow("404");
  });

  test("takes another name, another model and fewer messages, and uses the code map", async () => {
    const { dir } = projectWith({ command: "/aside", model: "mock/senior#high", contextMessages: 3 }, CODE_MAP);
    const session = await server.session(dir);
    const { side } = stage(world, {
      side: [{ calls: CODE_MAP.map((name) => ({ name, args: {} })) }, { text: "Mapped" }],
    });
    for (const text of ["One", "Two", "Three"]) await session.ask(text);
    await session.command("aside", "why?");
    expect(JSON.parse(side[0].raw)).toMatchObject({ model: "senior", reasoning_effort: "high" });
    expect(side[0].messages.slice(2, -1).map(({ text }) => text)).toEqual(["main answer", "Three", "main answer"]);
    expect(side[1].results).toEqual(CODE_MAP.map((name) => `result of ${name}`));
  });

  test.each([
    [{ model: "mock/senor" }, /no model .{1,2}mock\/senor.*Try mock\/senior/],
    [{ contextMessages: "ten", modle: "x" }, /contextMessages.*expected number.*modle/],
  ])("sends nothing when the options are %j", async (options, message) => {
    const session = await server.session(projectWith(options).dir);
    stage(world, {});
    await expect(session.command("btw", "why?")).rejects.toThrow(message);
    expect(world.model.requests).toEqual([]);
  });
});
