import { packageDir, until } from "testkit";
import { onBothHosts, useServer, useWorld } from "testkit/vitest";
import { describe, expect, test } from "vitest";
import { calls, held, stage } from "./scene.ts";

const plugin = packageDir("opencode-btw");
const MARKER = /,"cache_control":\{[^}]*\}/g;
const unmarked = (value) => JSON.stringify(value).replace(MARKER, "");

function parse(request) {
  const { messages, input, ...settings } = JSON.parse(request.raw);
  return { settings, messages: messages ?? input };
}

/** Anthropic's protocol joins neighbouring messages of one role, and its cache counts blocks. */
const blocks = (messages) =>
  messages.flatMap((message) =>
    Array.isArray(message.content) ? message.content.map((block) => ({ role: message.role, ...block })) : message,
  );

function expectSamePrefix(sideRequest, mainRequest) {
  const [side, main] = [parse(sideRequest), parse(mainRequest)];
  // The model, the system prompt, the tools, the cache key, and the markers on any of them.
  expect(JSON.stringify(side.settings, null, 1)).toBe(JSON.stringify(main.settings, null, 1));
  expect(sideRequest.headers["x-session-affinity"]).toBe(mainRequest.headers["x-session-affinity"]);
  const [sideBlocks, mainBlocks] = [blocks(side.messages), blocks(main.messages)];
  expect(sideBlocks.slice(0, mainBlocks.length).map(unmarked)).toEqual(mainBlocks.map(unmarked));

  const lastMarked = mainBlocks.findLastIndex((block) => block.cache_control);
  if (!mainRequest.route.endsWith("/messages")) return;
  expect(lastMarked).toBeGreaterThanOrEqual(0);
  expect(sideBlocks.slice(lastMarked, lastMarked + 20).some((block) => block.cache_control)).toBe(true);
  expect(sideRequest.raw.match(MARKER).length).toBeLessThanOrEqual(4);
}

onBothHosts("a side request", (host) => {
  const world = useWorld(host, { plugins: [plugin] });
  const server = useServer(world);
  const { read } = calls(host);

  function projectSpeaking(protocol, files = {}, config = {}) {
    const mock = { ...world.config.provider.mock, npm: `@ai-sdk/${protocol}` };
    return world.project({
      "a.txt": "alpha",
      ".opencode/skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies up\n---\nTidy up.",
      "opencode.json": JSON.stringify({ provider: { mock }, ...config }),
      ...files,
    });
  }

  describe.each([
    ["openai-compatible", "/chat/completions"],
    ["openai", "/responses"],
    ["anthropic", "/messages"],
  ])("in the %s protocol", (protocol, route) => {
    let dir = "";
    const newSession = (options?) => {
      dir ||= projectSpeaking(protocol).dir;
      return server.session(dir, options);
    };

    test("repeats the busy session's request, and then the idle one's at every step", async () => {
      const session = await newSession();
      const final = held({ text: "Read it." });
      const { main, side, mainRequests } = stage(world, {
        main: [{ reasoning: "Pondering", calls: [read("a.txt")] }, final.reply],
        side: [{ text: "Aside" }, { calls: [read("a.txt")] }, { text: "Aside" }],
      });
      const turn = session.ask("Read a.txt");
      await mainRequests(2);
      await session.command("btw", "while busy?");
      expect(side[0].route).toContain(route);
      expectSamePrefix(side[0], main[1]);
      if (protocol === "openai") expect(JSON.parse(side[0].raw).prompt_cache_key).toBeTruthy();
      if (protocol === "anthropic") {
        const mainBlocks = blocks(parse(main[1]).messages);
        expect(blocks(parse(side[0]).messages)[mainBlocks.length - 1]).toEqual(mainBlocks.at(-1));
      }

      final.release();
      await turn;
      await session.command("btw", "while idle?");
      expectSamePrefix(side[1], main[1]);
      expectSamePrefix(side[2], side[1]);
      expect(side[1].text).toContain("Read it.");
      expect(side[1].text).not.toContain("while busy?");
    });

    test("repeats a compacted session's request", async () => {
      const session = await newSession();
      stage(world, {});
      for (const text of [`Forgotten ${"words ".repeat(20_000)}`, "Second", "Third"]) await session.ask(text);
      stage(world, { main: { text: "## Objective\nThe summary." } });
      const compact = host === "v1" ? ["summarize", { providerID: "mock", modelID: "fast" }] : ["compact", {}];
      await server.call(dir, "POST", `/session/${session.id}/${compact[0]}`, compact[1]);
      await until(async () => /"summary":true|"status":"completed"/.test(JSON.stringify(await session.messages())));

      const { main, side } = stage(world, {});
      await session.command("btw", "right after?");
      await session.ask("Fourth");
      await session.command("btw", "a turn later?");
      expect(side[0].text).toContain("The summary.");
      expect(side[0].text).not.toContain("words ".repeat(19_000));
      const before = (request) => blocks(parse(request).messages).slice(0, -1).map(unmarked);
      expect(before(side[0])).toEqual(before(main[0]));
      expectSamePrefix(side[1], main[0]);
    });
  });

  test("repeats the plan agent's reminder, and instructions that were edited since", async () => {
    const project = projectSpeaking("anthropic", { "AGENTS.md": "Old rules" });
    const session = await server.session(project.dir, { agent: "plan", model: "senior" });
    const { main, side } = stage(world, {});
    await session.ask("Plan it");
    project.write({ "AGENTS.md": "New rules" });
    await session.command("btw", "why?");
    expect(side[0].model).toBe("senior");
    expect(side[0].last.text).toMatch(/why\?$/);
    expectSamePrefix(side[0], main.at(-1));
  });

  test("gives another model the conversation without the first one's reasoning blocks", async () => {
    const { dir } = projectSpeaking("anthropic", {}, { plugin: [[plugin, { model: "mock/senior" }]] });
    const session = await server.session(dir);
    const { main, side } = stage(world, { main: { reasoning: "Pondering", text: "Concluded" } });
    await session.ask("First");
    await session.ask("Second");
    await session.command("btw", "why?");
    expect(main[1].raw).toContain('"type":"thinking"');
    expect(side[0].raw).not.toContain('"type":"thinking"');
    expect(side[0]).toMatchObject({ model: "senior", text: expect.stringContaining("Concluded") });
  });

  test("keeps the tools of a session whose reads need approval", async () => {
    const rules = [{ permission: "read", pattern: "*", action: "ask" }];
    const session = await server.session(world.project({ "a.txt": "alpha" }).dir, { rules });
    const { main, side } = stage(world, {});
    await session.ask("Hello");
    await session.command("btw", "why?");
    expectSamePrefix(side[0], main[0]);
  });

  test("leaves the main session's next request as it would have been", async () => {
    const { dir } = world.project({ "a.txt": "alpha" });
    const nextRequest = async (withSideQuestion) => {
      const session = await server.session(dir);
      const { main } = stage(world, { side: [{ calls: [read("a.txt")] }, { text: "Aside" }] });
      await session.ask("First");
      if (withSideQuestion) await session.command("btw", "why?");
      await session.ask("Second");
      return main[1].raw.replaceAll(session.id, "SESSION");
    };
    expect(await nextRequest(true)).toBe(await nextRequest(false));
  });

  test("repeats a request from before a restart", async () => {
    const { dir } = projectSpeaking("anthropic");
    const session = await server.session(dir);
    const { main, side } = stage(world, { main: [{ calls: [read("a.txt")] }, { text: "Done" }] });
    await session.ask("Read a.txt");
    await server.restart();
    await server.open(dir, session.id).command("btw", "why?");
    expect(main[1].raw).toContain("Tidies up");
    expectSamePrefix(side[0], main[1]);
  });
});
