import { openTui, until } from "testkit";
import { onBothHosts, useServer, useWorld, withoutTmux } from "testkit/vitest";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { callTool, PLUGIN, returned, scriptCall } from "./scripting.ts";

const READ = `[await tools.read({ filePath: "a.txt" })]`;

onBothHosts("the host around a script", (host) => {
  // No model is chosen, and the plugin comes with each project, so that a project without it can be compared.
  const world = useWorld(host, { config: { model: undefined, enabled_providers: ["mock", "openai", "anthropic"] } });
  const server = useServer(world);
  const projectWith = (config) => world.project({ "a.txt": "alpha", "opencode.json": JSON.stringify(config) });

  test.each([
    ["openai", "gpt-5", "/responses"],
    ["anthropic", "claude-sonnet-4-5", "/messages"],
    ["mock", "fast", "/chat/completions"],
  ])("the provider %s gets the calling session's requests and no other", async (provider, model, route) => {
    const { options, models } = world.config.provider.mock;
    const project = projectWith({
      plugin: [PLUGIN],
      model: `${provider}/${model}`,
      // v2 would talk to OpenAI over a WebSocket, which the scripted model does not speak.
      provider: {
        [provider]: {
          options: { ...options, transport: "http" },
          whitelist: [model],
          models: { [model]: models.fast },
        },
      },
    });
    const patchText = "*** Begin Patch\n*** Add File: patched.txt\n+text\n*** End Patch";
    const code = `await tools.write({ filePath: "b.txt", content: await tools.read({ filePath: "a.txt" }) });
      tools.apply_patch(${JSON.stringify({ patchText })}).then(() => true, () => false)`;
    const session = await server.session(project.dir);
    const report = await callTool(world, session, "ptc_execute", { code });

    expect(project.read("b.txt")).toBe("alpha");
    // Only GPT models have the patch tool.
    expect(returned(report)).toBe(provider === "openai");
    expect(report).toMatch(provider === "openai" ? /Files changed: b.txt, patched.txt$/ : /Files changed: b.txt$/);
    expect(world.model.requests.map((request) => [request.route, request.model])).toEqual([
      [route, model],
      [route, model],
    ]);
    expect(await session.children()).toEqual([]);
  });

  describe("with the plugin in one project", () => {
    let project;
    beforeAll(() => {
      project = projectWith({ plugin: [PLUGIN], permission: { read: { "*a.txt": "ask" }, task: { explore: "ask" } } });
    });

    test("the default model, the lists and the config are as without it", async () => {
      const routes =
        host === "v1" ? ["/config/providers", "/provider", "/config"] : ["/model", "/model/default", "/provider"];
      async function observe({ dir }) {
        world.model.script(() => ({ text: "Hello." }));
        await (await server.session(dir)).ask("Hello");
        const replies = await Promise.all(routes.map((route) => server.call(dir, "GET", route)));
        const lists = JSON.stringify(replies, (key, value) =>
          /^(plugin|permission|\$schema)/.test(key) ? undefined : value,
        );
        return { model: world.model.requests[0].model, lists: JSON.parse(lists) };
      }
      const without = await observe(projectWith({}));
      const session = await server.session(project.dir);
      expect(await callTool(world, session, "ptc_execute", { code: `tools.glob({ pattern: "a.*" })` })).toMatch(
        /^\["a.txt"\]/,
      );
      expect(await observe(project)).toEqual(without);
      expect(await session.children()).toEqual([]);
    });

    describe.skipIf(withoutTmux())("the TUI", () => {
      let session;
      let tui;
      beforeAll(async () => {
        session = await server.session(project.dir);
        tui = openTui(world, server, { cwd: project.dir, sessionId: session.id });
        await tui.waitFor("ctrl+p");
      });
      afterAll(() => tui.close());

      test("shows progress, and a script's permission prompt, which can be answered", async () => {
        const code = `await tools.bash({ command: "until [ -e go ]; do sleep 0.1; done" }); ${READ}`;
        const turn = scriptCall(world, "ptc_execute", { code });
        const asked = session.ask(turn.prompt);
        await tui.waitFor(/Script, \d+ s, 0 of 1 calls done: bash until/);
        project.write({ go: "" });
        await tui.waitFor(/Permission required.*Read a\.txt/s);
        await tui.press("Enter");
        await asked;
        expect(returned(turn.result)).toEqual(["alpha"]);
        await tui.waitFor(/Script ended, \d+ s, 2 of 2 calls done/);
      });

      test("shows the prompt of a script that a subagent runs", async () => {
        let report;
        const turn = scriptCall(world, "ptc_execute", { code: `agents.general("Read it")` }, ({ results }) => {
          [report] = results;
          return report ? { text: "Read." } : { calls: [{ name: "ptc_execute", args: { code: READ } }] };
        });
        const asked = session.ask(turn.prompt);
        await tui.waitFor("Permission required");
        await tui.press("Enter");
        await asked;
        expect(returned(report)).toEqual(["alpha"]);
      });

      test.each([
        ["call", 'tools.read({ filePath: "a.txt" })'],
        ["agent", 'agents.explore("Look")'],
      ])("drops the prompt for a script's %s once the script has ended", async (name, call) => {
        const code = `${call}; await tools.bash({ command: "until [ -e ${name} ]; do sleep 0.1; done" })`;
        const asked = session.ask(scriptCall(world, "ptc_execute", { code }).prompt);
        await tui.waitFor("Permission required");
        project.write({ [name]: "" });
        await asked;
        await tui.waitForGone("Permission required");
        const pending = () => server.call(project.dir, "GET", host === "v1" ? "/permission" : "/permission/request");
        await until(async () => (await pending()).length === 0);
      });
    });

    test("a one-off run refuses what needs approval, and exits", async () => {
      const turn = scriptCall(world, "ptc_execute", { code: READ });
      const { code } = await world.run(turn.prompt, { cwd: project.dir });
      expect(turn.result).toMatch(/^Error: tools\.read: /);
      expect(code).toBe(0);
    });
  });
});
