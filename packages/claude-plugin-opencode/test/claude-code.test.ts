import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { type Claude, repositoryRoot, startClaude, until } from "testkit";
import { onBothHosts, useWorld, withoutTmux } from "testkit/vitest";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import plugin from "../.claude-plugin/plugin.json";
import manifest from "../package.json";
import { APP, changedProject, companion, fixFirst, latch, PLUGIN, ship } from "./companion-kit.ts";

onBothHosts("in Claude Code", (host) => {
  const world = useWorld(host);
  let claude: Claude;
  const print = async (cwd: string, prompt: string, ...args: string[]) =>
    (await claude.exec(["--permission-mode", "default", ...args, "-p"], { cwd, input: prompt })).stdout;
  /** Requests without tools are Claude Code's own, such as for a title. */
  const turns = () => claude.model.requests.filter(({ tools }) => tools.length);
  const notices = () => turns().filter(({ last }) => last.text.includes("has ended"));

  // Installed as from a fresh clone: no node_modules and no sources.
  beforeAll(async () => {
    claude = await startClaude(world);
    const clone = path.join(world.root, "a clone");
    const files = [...manifest.files, "package.json"].map((file) =>
      path.relative(repositoryRoot, path.join(PLUGIN, file)),
    );
    for (const file of [".claude-plugin", ...files]) {
      cpSync(path.join(repositoryRoot, file), path.join(clone, file), { recursive: true });
    }
    for (const args of [
      ["marketplace", "add", clone],
      ["install", "opencode@opencode-cc"],
    ]) {
      expect(await claude.exec(["plugin", ...args], { cwd: world.home })).toMatchObject({ code: 0 });
    }
  });
  afterAll(() => claude.close());

  if (host === "v2")
    test("the plugin and both marketplaces pass strict validation", async () => {
      expect(plugin.version).toBe(manifest.version);
      for (const target of [repositoryRoot, PLUGIN, path.join(PLUGIN, ".claude-plugin", "plugin.json")]) {
        const { code, stdout } = await claude.exec(["plugin", "validate", "--strict", target], { cwd: world.home });
        expect(code, stdout).toBe(0);
      }
    });

  if (host === "v2")
    test("a Claude Code that is too old is named, and no job starts", async () => {
      const { dir } = changedProject(world);
      const input = { hook_event_name: "UserPromptExpansion", command_name: "opencode:review", cwd: dir };
      const hook = path.join(PLUGIN, "dist", "hook.cjs");
      const { stdout } = await world.exec(process.execPath, [hook], { cwd: dir, input: JSON.stringify(input) });
      expect(JSON.parse(stdout).systemMessage).toContain("needs Claude Code 2.1.196 or later");
      expect(await companion(world, { dir }).json(["status"])).toEqual([]);
    });

  test("a review costs no Claude turn, Claude sees it next, and the conversation transfers", async () => {
    const { dir } = changedProject(world);
    world.model.script(() => fixFirst());
    claude.model.script(() => ({ text: "Fixing" }));
    expect(await print(dir, "/opencode:review")).toContain("1. [high] app.js:2 Off by one");
    expect(turns()).toEqual([]);

    await print(dir, "fix those", "--continue");
    expect(turns()[0].text).toContain("app.js:2 Off by one");
    const [, session] = /Carried 3 messages.*opencode --session (ses_\w+)/s.exec(
      await print(dir, "/opencode:transfer", "--continue"),
    );
    world.model.script(() => ({ text: "OK" }));
    await world.run("go on", { cwd: dir, args: ["--session", session] });
    expect(world.model.requests[0].text).toMatch(/app\.js:2 Off by one.*fix those.*Fixing.*go on/s);
  });

  test("what is typed after a slash command reaches opencode exactly, nothing runs, and a huge answer is abridged", async () => {
    const { dir } = world.project({ "app.js": APP });
    const task =
      'fix the -m flag in C:\\src\\it\'s "$HOME" $(touch ran)\n```sh\n`touch ran` !`touch ran`\n```\n  --model x $1';
    world.model.script(() => ({ text: `Began${" and went on".repeat(10_000)} and fixed it` }));
    const shown = await print(dir, `/opencode:rescue --model "mock/senior" ${task}`);
    expect(shown).toMatch(/Began.*characters are left out here.*fixed it.*No files changed/s);
    expect(world.model.requests).toMatchObject([{ model: "senior", last: { text: task } }]);
    expect(existsSync(path.join(dir, "ran"))).toBe(false);
  });

  test("job commands cost no Claude turn, and a job outlives the session that began it", async () => {
    const { dir } = world.project({ "app.js": APP });
    world.model.script(() => ({ hang: true }));
    claude.model.script(() => ({ text: "Unwanted" }));
    const [id] = /task-\w+/.exec(await print(dir, "/opencode:rescue --background wait"));
    expect(await print(dir, "/opencode:status")).toContain("This Claude session has no jobs");
    expect(await print(dir, "/opencode:status --all")).toContain(`${id} running`);
    expect(await print(dir, `/opencode:cancel ${id}`)).toContain(`${id} cancelled`);
    expect(await print(dir, `/opencode:result ${id}`)).toContain(`${id} cancelled`);
    expect(await print(dir, "/opencode:setup")).toContain("Ready. Try /opencode:review.");
    expect(turns()).toEqual([]);
  });

  test("a job outlives the time limit of Claude's shell, and Claude can fetch its result", async () => {
    const { dir } = world.project({ "app.js": APP });
    const { opened, release } = latch();
    world.model.script(() => opened.then(() => ({ text: "Late answer" })));
    const bash = (command: string, timeout?: number) => ({ calls: [{ name: "Bash", args: { command, timeout } }] });
    claude.model.script(async ({ results: [result] }) => {
      if (result?.includes("Late answer")) return { text: "Fetched" };
      // On a slow machine the limit may come before the launch.
      const id = result && /task-\w{8}/.exec(result)?.[0];
      if (!id) return bash("opencode-companion rescue slow work", 3000);
      release();
      return bash(`opencode-companion result --wait ${id}`);
    });
    const { stdout } = await claude.exec(["--permission-mode", "default", "--allowedTools", "Bash", "-p"], {
      cwd: dir,
      input: "delegate",
      env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
    });
    expect(stdout).toBe("Fetched\n");
  });

  test("the gate blocks on FIX FIRST, caps its rounds, skips an unchanged diff and survives a reviewer that is down", async () => {
    const project = changedProject(world);
    const stop = (prompt: string) => print(project.dir, prompt, "--output-format", "stream-json", "--verbose");
    world.model.script(() => fixFirst());
    claude.model.script(() => ({ text: "Done" }));
    await stop("off by default");
    expect(world.model.requests).toEqual([]);
    await companion(world, project).run(["setup", "--enable-review-gate"]);

    claude.model.script(() => ({ text: "I disagree" }));
    expect(await stop("no edit")).toContain("the diff is unchanged since its FIX FIRST");
    expect([world.model.requests.length, turns().length]).toEqual([1, 2]);
    expect(turns()[1].text).toContain("app.js:2 Off by one");

    let edits = 0;
    const edit = () => {
      project.write({ "app.js": `${APP}${++edits}\n` });
      return { text: "Edited" };
    };
    world.model.script(() => fixFirst());
    claude.model.script(edit);
    expect(await stop("edit for ever")).toContain("stopped after 3 rounds");
    expect([world.model.requests.length, turns().length]).toEqual([3, 4]);

    world.model.script(() => ({ status: 401, error: "Key revoked" }));
    claude.model.script(edit);
    expect(await stop("reviewer down")).toMatch(/NOT reviewed.*Key revoked/);
    expect(turns()).toHaveLength(1);

    world.model.script(() => ship);
    claude.model.script(() => ({ text: "Done" }));
    expect(await stop("reviewer back")).toContain("SHIP");
    await stop("nothing new");
    expect([world.model.requests.length, turns().length]).toEqual([1, 2]);

    project.write({ "dump.js": "x\n".repeat(200_000), ".opencode/oc-companion.json": '{"maxParts": 1}' });
    world.model.script(() => ship);
    expect(await stop("too much")).toMatch(/NOT reviewed.*over the cap/);
    expect(await stop("still too much")).toContain("unchanged, and too large to review");
    expect(world.model.requests).toHaveLength(1);
  });

  test.skipIf(withoutTmux())(
    "interactively, results show, Esc cancels, and Claude is told once of each background job",
    async () => {
      const project = changedProject(world);
      const args = ["--permission-mode", "default", "--allowedTools", "Bash(opencode-companion *)"];
      const terminal = await claude.open(args, { cwd: project.dir, rows: 150 });
      onTestFinished(terminal.close);
      const latches = { background: latch(), interrupted: latch(), delegated: latch() };
      const task = "delegated $(x) `y` it's";
      world.model.script(async ({ last }) => {
        const [name] = last.text.split(/\s/);
        await latches[name]?.opened;
        return latches[name] ? { text: `Finished ${name}` } : fixFirst();
      });
      claude.model.script(({ text, last, tools, results }) => {
        if (results.length || !tools.length) return { text: "Noted" };
        if (text.includes("Pass the task to opencode")) {
          const command = `opencode-companion rescue --background <<'OPENCODE_TASK_END'\n${task}\nOPENCODE_TASK_END`;
          return { calls: [{ name: "Bash", args: { command } }] };
        }
        if (!last.text.includes("ask opencode")) return { text: "Noted" };
        return {
          calls: [
            {
              name: "Agent",
              args: { subagent_type: "opencode:opencode-rescue", description: "Delegate", prompt: task },
            },
          ],
        };
      });
      const asked = (name: string) =>
        until(
          () => world.model.requests.find(({ last }) => last.text.startsWith(name)),
          () => terminal.screen(),
        );
      const finish = async (name: string) => {
        latches[name].release();
        await until(
          () => notices().some(({ last }) => last.text.includes(`Finished ${name}`)),
          () => terminal.screen(),
        );
      };

      await terminal.submit("/opencode:review --wait");
      await terminal.waitFor("1. [high] app.js:2 Off by one");

      await terminal.submit("/opencode:rescue --background background work");
      await terminal.waitFor(/Started task-\w+ in the background/);
      expect(turns()).toEqual([]);
      await finish("background");
      await terminal.waitFor("Noted");

      await terminal.submit("/opencode:rescue interrupted work");
      await asked("interrupted");
      await terminal.press("Escape");
      await until(async () => (await companion(world, project).json(["status"]))[0].status === "cancelled");

      await terminal.press("C-u");
      await terminal.submit("please ask opencode");
      expect((await asked("delegated")).last.text).toBe(`${task}\n`);
      await finish("delegated");

      await until(() => !world.processes().some(({ command }) => command.includes("hook.cjs")));
      expect(notices()).toHaveLength(2);
    },
  );
});
