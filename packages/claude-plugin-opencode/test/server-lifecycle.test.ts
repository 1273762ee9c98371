import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until, writeFiles } from "testkit";
import { onBothHosts, useWorld } from "testkit/vitest";
import { beforeAll, expect, test } from "vitest";
import { callsOf, open, running, scriptCalls, serversOf, stateDirOf, wrapper } from "./server-kit.ts";

onBothHosts("the warm server", (host) => {
  const world = useWorld(host);
  const calls = callsOf({ host });
  let dir;
  beforeAll(() => {
    dir = world.project({ "a.txt": "a" }).dir;
  });

  const run = async (request = {}, options = {}) =>
    (await open(world, dir, options)).runTurn({ prompt: "Go", ...request });
  const sleeping = () => running(world, /^sleep 600/).length;
  const nothingLeft = () =>
    until(
      () => !world.processes().length,
      () => JSON.stringify(world.processes()),
    );

  /** The model answers only once the returned function is called. */
  function holdAnswers(prompt = "Go") {
    let release;
    const released = new Promise((resolve) => {
      release = () => resolve({ text: "Late" });
    });
    world.model.script(({ last }) => (last.text === prompt ? released : { text: "OK" }));
    return release;
  }

  test("its password is in no argument list and no file, and its record is owner-only", async () => {
    await run();
    const started = execFileSync("ps", ["eww", `${serversOf(world)[0].pid}`], { encoding: "utf8" });
    const [, password] = /PASSWORD=(\S{40,})/.exec(started);
    expect(JSON.stringify(world.processes())).not.toContain(password);
    const files = readdirSync(world.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = files.map((file) => path.join(file.parentPath, file.name));
    expect(paths.filter((file) => readFileSync(file).includes(password))).toEqual([]);
    const records = paths.filter((file) => file.startsWith(stateDirOf(world)));
    expect(new Set(records.map((file) => statSync(file).mode & 0o777))).toEqual(new Set([0o600]));
  });

  test("a cancel leaves the other jobs running", async () => {
    const waiting = calls.shell("until [ -e go ]; do sleep 0.1; done; echo released");
    world.model.script(({ last }) => {
      if (last.role === "tool") return { text: last.text };
      return { calls: [last.text === "Other" ? waiting : calls.shell("sleep 600")] };
    });
    const cancel = new AbortController();
    const [cancelled, other] = [run({ signal: cancel.signal }), run({ prompt: "Other" })];
    await until(() => sleeping() && running(world, /until \[/).length);
    cancel.abort();
    expect(await cancelled).toMatchObject({ status: "cancelled" });
    writeFileSync(path.join(dir, "go"), "");
    expect(await other).toMatchObject({ status: "completed", text: expect.stringContaining("released") });
  });

  test.runIf(host === "v2")(
    "a command left in the background ends with the turn, and the session stays idle",
    async () => {
      scriptCalls(world, [{ name: "shell", args: { command: "sleep 600", background: true } }]);
      expect(await run()).toMatchObject({ status: "completed" });
      await sleep(1000);
      expect(sleeping()).toBe(0);
    },
  );

  test.each(["server", "run"])("a caller killed with SIGKILL leaves no command running, through %s", async (route) => {
    scriptCalls(world, [calls.shell("sleep 600")]);
    const options = { directory: dir, env: world.env, server: route === "server", stateDir: stateDirOf(world) };
    const program = `import { connect } from "${new URL("../src/opencode/index.ts", import.meta.url)}";
      await (await connect(${JSON.stringify(options)})).runTurn({ prompt: "Go" });`;
    const caller = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program], {
      stdio: "inherit",
    });
    await until(sleeping);
    caller.kill("SIGKILL");
    await until(() => !sleeping() && !running(world, /opencode (run|serve --stdio)/).length);
    expect(serversOf(world)).toHaveLength(1);
    expect(world.model.requests).toHaveLength(1);
  });

  test("after a change of config, new jobs get a new server, and the old one finishes its job and exits", async () => {
    const release = holdAnswers("Old");
    const [old] = serversOf(world);
    const opencode = await open(world, dir);
    const oldJob = opencode.runTurn({ prompt: "Old" }).finally(opencode.close);
    await until(() => world.model.requests.length);
    writeFiles(world.configDir, { "opencode.json": JSON.stringify({ ...world.config, model: "mock/backup" }) });

    expect(await run()).toMatchObject({ status: "completed", model: "mock/backup" });
    release();
    expect(await oldJob).toMatchObject({ status: "completed", model: "mock/fast" });
    await until(() => serversOf(world).every(({ pid }) => pid !== old.pid));
    expect(serversOf(world)).toHaveLength(1);
  });

  test("when it dies, its job fails with the cause and can be resumed; when its keeper dies, nothing is left", async () => {
    scriptCalls(world, [calls.shell("sleep 600")]);
    const first = run({ prompt: "The first task" });
    await until(sleeping);
    process.kill(serversOf(world)[0].pid, "SIGKILL");
    const { sessionId, status, error } = await first;
    expect([status, error.message]).toEqual(["failed", "The opencode server was killed by SIGKILL."]);
    await nothingLeft();

    const resumed = run({ sessionId, prompt: "Go on" });
    await until(sleeping);
    expect(world.model.requests.at(-1).text).toMatch(/The first task.*Go on/s);
    process.kill(running(world, /keeper\.cjs$/)[0].pid, "SIGKILL");
    expect(await resumed).toMatchObject({
      status: "failed",
      error: { message: expect.stringContaining("was killed") },
    });
    await nothingLeft();
  });

  test("exits when idle, and never under a running job", async () => {
    const release = holdAnswers();
    const opencode = await open(world, dir, { env: { OPENCODE_COMPANION_IDLE_MS: "300" } });
    const job = opencode.runTurn({ prompt: "Go" });
    await until(() => world.model.requests.length);
    await sleep(1500);
    release();
    expect(await job).toMatchObject({ status: "completed", text: "Late" });
    await opencode.close();
    await nothingLeft();
  });

  test.runIf(host === "v2")("three servers at most stay warm, the newest", async () => {
    const pids = [];
    for (const username of ["a", "b", "c", "d"]) {
      const opencode = await open(world, world.project({ "opencode.json": JSON.stringify({ username }) }).dir);
      pids.push(serversOf(world).find(({ pid }) => !pids.includes(pid)).pid);
      await opencode.close();
    }
    await until(() => serversOf(world).length === 3);
    expect(serversOf(world).map(({ pid }) => pid)).not.toContain(pids[0]);
  });

  test.runIf(host === "v2")("waits for a plugin that takes longer to load than opencode itself waits", async () => {
    const plugin = 'export default { id: "slow", setup: () => new Promise((done) => setTimeout(done, 6000)) };';
    const opencode = await open(world, world.project({ ".opencode/plugins/slow.js": plugin }).dir);
    expect(await opencode.catalog()).toMatchObject({ guarded: true });
  });

  test("if it will not start, the route is run, and neither it nor the version is asked for again", async () => {
    const body = 'echo "$1" >> "$0.log"; [ "$1" != serve ] || { echo "No ports left" >&2; exit 1; }';
    const env = { OPENCODE_BIN: wrapper(world, "no-server", body) };
    for (const _launch of [1, 2]) {
      expect(await open(world, dir, { env })).toMatchObject({
        route: "run",
        fallbackReason: "The opencode server exited with 1: No ports left",
      });
    }
    expect(readFileSync(`${env.OPENCODE_BIN}.log`, "utf8")).toBe("--version\nserve\n");
    // On v1 the contract suite's `run` route gets its catalog this way already.
    if (host === "v2") expect(await (await open(world, dir, { env })).check({})).toHaveProperty("model");
  });

  test("an opencode that is too old is named, with the fix", async () => {
    const [version, oldest] = host === "v1" ? ["1.17.0", "1.18.3"] : ["2.0.9", "2.1.2"];
    const env = { OPENCODE_BIN: wrapper(world, "old", `[ "$1" != --version ] || { echo ${version}; exit; }`) };
    await expect(open(world, dir, { env })).rejects.toThrow(
      `opencode-companion needs opencode ${oldest} or later, and this is ${version}.`,
    );
  });

  test("no sign-in is named with its fix, and a free model is used only if chosen", async () => {
    writeFiles(world.configDir, { "opencode.json": "{}" });
    const opencode = await open(world, dir, { env: { OPENCODE_DISABLE_FREE_MODELS: undefined } });
    await expect(opencode.check({})).rejects.toThrow(/not signed in.*opencode auth login/);
    const [free] = (await opencode.catalog()).models;
    expect(await opencode.check({ model: free.id })).toMatchObject({ model: expect.stringMatching(/^opencode\//) });
  });
});
