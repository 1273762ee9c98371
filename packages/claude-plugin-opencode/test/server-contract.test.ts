import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { until } from "testkit";
import { onBothHosts, useWorld } from "testkit/vitest";
import { beforeAll, describe, expect, test } from "vitest";
import { callsOf, open, running, scriptCalls, wrapper } from "./server-kit.ts";

const config = {
  permission: {
    "*": "allow",
    read: { "vault/*": "deny" },
    bash: { "touch asked*": "ask", "touch denied*": "deny" },
  },
  default_agent: "lead",
  agent: {
    lead: { mode: "primary" },
    auditor: { mode: "primary", prompt: "You audit ledgers.", model: "mock/senior" },
  },
};

onBothHosts("a turn", (host) => {
  const world = useWorld(host, { config });
  const calls = callsOf({ host });
  let project;
  const has = (file) => existsSync(path.join(project.dir, file));
  const sent = () => world.model.requests.map(({ raw }) => raw).join();

  beforeAll(() => {
    project = world.project({
      "open.txt": "KEY is public",
      "vault/key.txt": "KEY=hidden-1",
      ".gitignore": ".env.local",
    });
    project.write({ ".env": "KEY=hidden-2", ".env.local": "KEY=hidden-3", ".env.example": "KEY=example" });
    writeFileSync(path.join(world.root, "outside.txt"), "KEY=hidden-4");
    symlinkSync(path.join(world.root, "outside.txt"), path.join(project.dir, "out-link"));
    symlinkSync(".env", path.join(project.dir, "env-link"));
  });

  test.runIf(host === "v2")("completes, with its usage, when run does not print the end of the last step", async () => {
    const filter = '[ "$1" != run ] || { "$REAL" "$@" | grep -v step_finish; exit; }';
    const env = { OPENCODE_BIN: wrapper(world, "no-finish", filter) };
    world.model.script(() => ({ text: "OK" }));
    const opencode = await open(world, project.dir, { server: false, env });
    expect(await opencode.runTurn({ prompt: "Go" })).toMatchObject({ status: "completed", tokens: { input: 100 } });
  });

  describe.each(["server", "run"])("through %s", (route) => {
    const connect = () => open(world, project.dir, { server: route === "server" });
    const runTurn = async (request) => (await connect()).runTurn({ prompt: "Go", ...request });

    test("lists models and agents, and refuses a mistyped one with the nearest values", async () => {
      const opencode = await connect();
      expect(opencode).toMatchObject({
        route,
        major: Number(host[1]),
        version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      });
      expect((await opencode.catalog()).agents[0].name).toBe("lead");
      expect(await opencode.check({})).toEqual({ model: "mock/fast", contextLimit: 200_000 });
      expect(await opencode.check({ agent: "auditor" })).toMatchObject({ model: "mock/senior" });
      await expect(opencode.check({ model: "mock/senor" })).rejects.toThrow(
        'model "mock/senor". Nearest: mock/senior,',
      );
      await expect(opencode.check({ variant: "hihg" })).rejects.toThrow('variant "hihg". Nearest: high');
      await expect(opencode.check({ agent: "paln" })).rejects.toThrow('agent "paln". Nearest: plan,');
      const files = ["open.txt", "vault/key.txt", ".env", "app/.env.local", ".env.example"];
      expect(files.filter(await opencode.readable())).toEqual(["open.txt", ".env.example"]);
    });

    test("sends the prompt byte for byte and folds text, calls, usage and refusals into one result", async () => {
      const prompt = '-m fix C:\\src\\it\'s "$HOME" $(date)\n`ls` \u2028 é';
      const child = calls.subagent("Child task");
      const shells = ["env", "touch asked", "touch denied"].map(calls.shell);
      world.model.script(({ last, results, messages }) => {
        const isChild = messages.some(({ role, text }) => role === "user" && text.includes("Child task"));
        if (results.length) return { text: isChild ? "Child done" : "Done \u2028 é" };
        expect(isChild || last.text === prompt).toBe(true);
        return isChild
          ? { calls: [calls.shell("touch asked-by-child")] }
          : { text: "Looking", calls: [...shells, child, calls.question()] };
      });
      const result = await runTurn({ prompt, model: "Mock/Vendor/Model#HIGH" });

      expect(result).toMatchObject({
        status: "completed",
        text: "Looking\n\nDone \u2028 é",
        finalText: "Done \u2028 é",
        model: "mock/vendor/model",
        sessionId: expect.stringMatching(/^ses_/),
        tokens: { input: 400, output: 40 },
        cost: expect.closeTo(0.008),
      });
      expect(result.refused.flatMap(({ targets }) => targets)).toEqual(["touch asked", "touch asked-by-child"]);
      const statuses = Object.fromEntries(result.toolCalls.map(({ input, status }) => [input.command, status]));
      expect(statuses).toMatchObject({ env: "completed", "touch asked": "failed", "touch denied": "failed" });
      expect(["asked", "denied", "asked-by-child"].filter(has)).toEqual([]);
      expect(JSON.parse(world.model.requests[0].raw)).toMatchObject({
        model: "vendor/model",
        reasoning_effort: "high",
      });
      expect(world.model.requests.at(-1).results[0]).toContain("TESTKIT_WORLD=");
      expect(sent()).not.toMatch(/PASSWORD|OPENCODE_CONFIG_CONTENT|COMPANION_GUARD|npm_config_fetch|PRINT_LOGS/);
    });

    let thread;

    test("when read-only, changes nothing and shows no secret, though the config allows everything", async () => {
      scriptCalls(world, [
        calls.write("by-write"),
        calls.shell("echo x > by-shell"),
        calls.subagent("Write a file"),
        ...[".env", "vault/key.txt", "out-link", "env-link", "open.txt"].map(calls.read),
        ...[{}, { include: ".env*" }, { path: "vault" }, { path: ".env" }, { path: "out-link" }].map((scope) =>
          calls.grep({ pattern: "KEY", ...scope }),
        ),
      ]);
      const before = project.git("status", "--porcelain");
      const result = await runTurn({ readOnly: true, auto: true, agent: "auditor" });
      thread = result.sessionId;

      expect(result).toMatchObject({ status: "completed", model: "mock/senior" });
      expect(project.git("status", "--porcelain")).toBe(before);
      const [first, second] = world.model.requests;
      expect(first.tools.toSorted()).toEqual(["glob", "grep", "read"]);
      expect(first.text).toContain("You audit ledgers.");
      expect(sent()).not.toContain("hidden-");
      expect(second.results[7]).toContain("KEY is public");
      expect(second.results[8]).toMatch(/^Found 2 matches/);
      expect(second.results[8]).toContain("KEY is public");
    });

    test("a read-only thread can go on writable by the other route, where auto approves asks and denies hold", async () => {
      scriptCalls(world, [calls.shell("touch asked"), calls.shell("touch denied")]);
      const other = await open(world, project.dir, { server: route !== "server" });
      const result = await other.runTurn({ prompt: "Now write", sessionId: thread, auto: true });

      expect(result).toMatchObject({ status: "completed", sessionId: thread, model: "mock/senior", refused: [] });
      expect(world.model.requests[0].text).toContain("KEY is public");
      expect(["asked", "denied"].filter(has)).toEqual(["asked"]);
      rmSync(path.join(project.dir, "asked"));
    });

    test("a writable thread can go on read-only", async () => {
      scriptCalls(world, [calls.write("resumed"), calls.grep({ pattern: "KEY" })]);
      expect(await runTurn({ sessionId: thread, readOnly: true })).toMatchObject({ status: "completed" });
      expect(has("resumed")).toBe(false);
      expect(sent()).not.toContain("hidden-");
    });

    test("a 401 fails with its cause", async () => {
      world.model.script(() => ({ status: 401, error: "The key was revoked" }));
      expect(await runTurn({})).toMatchObject({
        status: "failed",
        error: { kind: "auth", message: expect.stringMatching(/401: The key was revoked\n.*opencode auth login/) },
      });
    });

    test("a short 429 is shown and waited out, and a long one fails at once with its cause", async () => {
      const replies = [
        { status: 429, error: "Rate limit: a moment", retryAfterSeconds: 1 },
        { calls: [calls.read("open.txt")] },
        { status: 429, error: "Rate limit: come back later", retryAfterSeconds: 600 },
      ];
      world.model.script(() => replies.shift());
      const retries = [];
      const result = await runTurn({ onEvent: (event) => event.type === "retry" && retries.push(event.retry) });

      expect(retries[0]).toMatchObject({ attempt: 1, message: expect.stringContaining("a moment") });
      expect(result).toMatchObject({
        status: "failed",
        steps: 1,
        error: { kind: "rate-limit", message: expect.stringContaining("come back later") },
      });
    });

    test("a cancel ends a command's children, even those that left its process group and lost their parent", async () => {
      const daemon = `node -e "require('child_process').spawn('sleep',['601'],{detached:true,stdio:'ignore'}).unref()"`;
      scriptCalls(world, [calls.shell(`${daemon}; sleep 602 & sleep 603`)]);
      const cancel = new AbortController();
      const turn = runTurn({ signal: cancel.signal });
      await until(() => running(world, /^sleep 60/).length === 3);
      cancel.abort();

      expect(await turn).toMatchObject({ status: "cancelled", sessionId: expect.stringMatching(/^ses_/) });
      await until(() => !running(world, /sleep 60|opencode run/).length);
      expect(world.model.requests).toHaveLength(1);
    });

    test("silence ends the turn as stalled", async () => {
      world.model.script(() => ({ hang: true }));
      expect(await runTurn({ timeoutMs: 500 })).toMatchObject({
        status: "stalled",
        error: { message: "opencode gave no output for 0.5 s and was stopped." },
      });
      await until(() => world.model.requests.every(({ closed }) => closed) && !running(world, /opencode run/).length);
    });
  });
});
