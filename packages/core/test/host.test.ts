import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { until, writeFiles } from "testkit";
import { onBothHosts, useServer, useWorld } from "testkit/vitest";
import { build } from "tsup";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pluginBundle } from "../../../tsup.base.ts";

const plugin = mkdtempSync(path.join(os.tmpdir(), "host-probe-"));
beforeAll(async () => {
  const entry = [path.join(import.meta.dirname, "fixtures/host-probe/server.ts")];
  await build({ ...pluginBundle, entry, outDir: plugin, noExternal: [/^[^.]/], config: false, silent: true });
  const manifest = { name: "host-probe", type: "module", exports: { "./server": "./server.js" } };
  writeFiles(plugin, { "package.json": JSON.stringify(manifest) });
});
afterAll(() => rmSync(plugin, { recursive: true }));

onBothHosts("the Host", (hostName) => {
  const world = useWorld(hostName, {
    plugins: [[plugin, { answer: 42 }]],
    config: {
      permission: { read: { "secret/*": "deny" }, external_directory: "ask" },
      tool_output: { max_bytes: 30_000 },
    },
  });
  const server = useServer(world);
  let project;
  beforeAll(() => {
    project = world.project({ "a.txt": "alpha", "secret/b.txt": "beta" });
  });

  /** Has the model call the probe once, and gives what the model was told. */
  async function callProbe(args, { child = () => ({ text: "OK" }), rules, onSession } = {}) {
    world.model.script((request) => {
      if (request.model !== "fast") return child(request);
      return request.results.length ? { text: "Done" } : { text: "Probing", calls: [{ name: "probe", args }] };
    });
    const session = await server.session(project.dir, { rules });
    onSession?.(session);
    await session.ask("The task");
    return world.model.requests.at(-1).results[0];
  }
  async function probe(code, options) {
    const result = await callProbe({ code: String(code) }, options);
    expect(result).toMatch(/^(null|[[{"])/);
    return JSON.parse(result);
  }
  const withChild = (body) => `async ({ host, call, state }) => {
    const model = { provider: "mock", id: "senior", variant: "high" };
    const rules = [{ permission: "*", pattern: "*", action: "deny" }, { permission: "glob", pattern: "*", action: "allow" }];
    const child = await host.sessions.create({ parentId: call.sessionId, title: "Kid", agent: "probe-agent", model, rules });
    return (${body})({ sessions: host.sessions, child, call, state });
  }`;

  test("gives folders, options, defaults, models and the output limit", async () => {
    const seen = await probe(async ({ host, input, findModel }) => ({
      folders: [host.directory, host.root],
      options: host.options,
      times: input.times,
      model: findModel(" Mock/vendor/model#HIGH", await host.models()),
      limit: await host.outputLimit(),
    }));
    expect(seen).toMatchObject({
      folders: [project.dir, project.dir],
      options: { answer: 42 },
      times: 2,
      model: { provider: "mock", id: "vendor/model", variant: "high", info: { contextTokens: 200_000 } },
      limit: { lines: 2000, bytes: 30_000 },
    });
    const [request] = world.model.requests;
    const { parameters } = JSON.parse(request.raw).tools.find((tool) => tool.function.name === "probe").function;
    expect(parameters).toMatchObject({ required: ["code"], properties: { code: { description: "A function" } } });
    expect(request.raw).not.toContain("probe-agent");
  });

  test("names its version where the check for old hosts looks", async () => {
    expect(await probe(() => process.execArgv)).toContainEqual(
      expect.stringMatching(new RegExp(`^--user-agent=opencode/(\\w+/)?${hostName[1]}\\.\\d+\\.\\d+`)),
    );
  });

  test("tells the model about bad arguments and thrown errors", async () => {
    expect(await callProbe({ code: 7 })).toMatch(/code/);
    expect(await callProbe({ code: "() => { throw new Error('It broke') }" })).toContain("It broke");
    expect(await callProbe({ code: "({ input }) => input.times", times: null })).toBe("2");
  });

  test("applies the agent's and the session's rules to paths", async () => {
    const rules = [{ permission: "read", pattern: "a.txt", action: "deny" }];
    const readable = async ({ host, call, readFilter }) => {
      const canRead = readFilter(await call.readRules());
      return ["a.txt", "secret/b.txt", ".env", "c.txt"].filter((file) => canRead(`${host.directory}/${file}`));
    };
    expect(await probe(readable, { rules })).toEqual(["c.txt"]);
    expect(await probe(({ call }) => call.authorizeRead("a.txt"))).toBe(path.join(project.dir, "a.txt"));
    expect(await callProbe({ code: "({ call }) => call.authorizeRead('secret/b.txt')" })).toMatch(/denied|prevents/i);
  });

  test("asks before a path outside the project", async () => {
    const outside = path.join(world.home, ".gitconfig");
    const result = probe(`({ call }) => call.authorizeRead(${JSON.stringify(outside)})`);
    const asked = await until(() => server.events.find(({ type }) => type === "permission.asked"));
    expect(asked.data.patterns ?? asked.data.resources).toEqual([`${world.home}/*`]);
    await server.reply(project.dir, asked, "once");
    expect(await result).toBe(outside);
  });

  test("gives the transcript, the running call included", async () => {
    expect(await probe(({ host, call }) => host.sessions.transcript(call.sessionId))).toMatchObject([
      { role: "user", parts: [{ type: "text", text: "The task" }] },
      { role: "assistant", parts: [{ text: "Probing" }, { type: "tool", name: "probe" }] },
    ]);
  });

  test("runs a child on its own agent, model and rules, and removes it", async () => {
    const child = ({ results }) =>
      results.length ? { text: "The advice", reasoning: "Hmm" } : { calls: [{ name: "glob", args: { pattern: "*" } }] };
    const body = async ({ sessions, child, call, state }) => {
      let streamed = "";
      const answer = await sessions.run(child, "Question", {
        onText: (delta) => (streamed += delta),
        beforeTool(name) {
          throw new Error(`No ${name} today`);
        },
      });
      const info = await sessions.get(child.id);
      await sessions.remove(child.id);
      while (!state.deleted.includes(child.id)) await new Promise((done) => setTimeout(done, 10));
      return {
        answer,
        streamed,
        info,
        isChild: info.parentId === call.sessionId,
        gone: !(await sessions.get(child.id)),
      };
    };
    expect(await probe(withChild(body), { child })).toMatchObject({
      answer: { text: "The advice", reasoning: "Hmm", cutOff: false },
      streamed: "The advice",
      info: { title: "Kid", usage: { inputTokens: 200, outputTokens: 20, cost: expect.closeTo(0.004, 6) } },
      isChild: true,
      gone: true,
    });
    const [first, second] = world.model.requests.filter(({ model }) => model === "senior");
    expect(first.tools).toEqual(["glob"]);
    expect(first.text).toContain("You are the probe agent.");
    expect(JSON.parse(first.raw).reasoning_effort).toBe("high");
    expect(second.results[0]).toContain("No glob today");
  });

  test.each([401, 429, 500])("a child's run rejects at the first %i", async (status) => {
    const body = ({ sessions, child }) => sessions.run(child, "Q", { retry: false }).catch(({ message }) => message);
    expect(await probe(withChild(body), { child: () => ({ status, error: "No luck" }) })).toContain("No luck");
    expect(world.model.requests.filter(({ model }) => model === "senior")).toHaveLength(1);
  });

  test("aborting the caller ends its child's request", async () => {
    let caller;
    const body = ({ sessions, child, call }) => sessions.run(child, "Q", { signal: call.signal });
    const turn = callProbe(
      { code: withChild(body) },
      { child: () => ({ hang: true }), onSession: (s) => (caller = s) },
    );
    const request = await until(() => caller && world.model.requests.find(({ model }) => model === "senior"));
    await caller.abort();
    await turn;
    expect(await until(() => request.closed)).toBe(true);
  });

  test("adds a system note and withdraws a tool", async () => {
    await probe(({ state }) => Object.assign(state, { offered: false, note: "A NOTE" }));
    world.model.script(() => ({ text: "OK" }));
    await (await server.session(project.dir)).ask("Again");
    expect(world.model.requests[0].text).toContain("A NOTE");
    expect(world.model.requests[0].tools).not.toContain("probe");
  });
});
