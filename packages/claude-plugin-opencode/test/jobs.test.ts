import { mkdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import { until } from "testkit";
import { onBothHosts, useWorld } from "testkit/vitest";
import { expect, test } from "vitest";
import { APP, CLI, changedProject, companion, latch, recordOf, ship, stateHomeOf } from "./companion-kit.ts";
import { callsOf, running, scriptCalls, serversOf } from "./server-kit.ts";

onBothHosts("jobs", (host) => {
  const world = useWorld(host, {
    config: { permission: { bash: { "*": "allow", "touch asked*": "ask", "touch denied*": "deny" } } },
  });
  const { shell, write } = callsOf({ host });
  const echo = () => world.model.script(({ last }) => ({ text: `Did ${last.text}` }));
  const inSession = (id: string) => ({ env: { CLAUDE_CODE_SESSION_ID: id } });

  test("twelve jobs launched at once give twelve records and twelve results, on one server", async () => {
    const { json } = companion(world, world.project({ "app.js": APP }));
    echo();
    const tasks = Array.from({ length: 12 }, (_, index) => `task ${index}`);
    const jobs = await Promise.all(tasks.map((task) => json(["rescue", task])));
    expect(jobs.map(({ output, error }) => error ?? output)).toEqual(tasks.map((task) => `Did ${task}`));
    expect(await json(["status"])).toHaveLength(12);
    expect(serversOf(world)).toHaveLength(1);
  });

  test("a task reaches opencode byte for byte, from the arguments or from stdin", async () => {
    const project = world.project({ "app.js": APP });
    const { json } = companion(world, project);
    const task = 'fix the -m flag in C:\\src\\it\'s "$HOME" $(touch ran)\n`touch ran` \u2028 --model x';
    echo();
    await json(["rescue", "--read-only", task]);
    await json(["rescue"], { input: task });
    expect(world.model.requests.map(({ last }) => last.text)).toEqual([task, task]);
    expect(project.git("status", "--porcelain")).toBe("");
  });

  test("lists the files that changed from the tree, not from the model's word", async () => {
    const project = world.project({ "app.js": APP, "gone.js": "x", "reverted.js": "x" });
    project.write({ "dirty.js": "mine", "app.js": "mine", "reverted.js": "mine" });
    const command =
      "echo more >> app.js; rm gone.js; touch dirty.js; git checkout reverted.js; echo x > c.js; git add c.js; git commit -qm c";
    scriptCalls(world, [shell(command), write("new file.txt")]);
    const job = await companion(world, project).json(["rescue", "change things"]);
    expect(job.changedFiles).toEqual(["app.js", "c.js", "gone.js", "new file.txt", "reverted.js"]);
  });

  test("a refused permission is listed with the way to go on; --auto approves it, and a deny holds", async () => {
    const project = world.project({ "app.js": APP });
    const { run, json } = companion(world, project);
    scriptCalls(world, [shell("touch asked.txt"), shell("touch denied.txt")]);
    const { stdout } = await run(["rescue", "touch them"]);
    expect(stdout).toMatch(/No files changed.*Refused.*touch asked\.txt/s);
    const [, advice] = /go on: opencode-companion (.*)/.exec(stdout);
    expect((await json(advice.split(" "))).changedFiles).toEqual(["asked.txt"]);
  });

  test("--resume takes this repository's newest task, with its model and read-only setting", async () => {
    const project = changedProject(world);
    const { json, run } = companion(world, project);
    expect((await run(["rescue", "--resume"])).stderr).toContain("no task to resume");
    echo();
    const first = await json(["rescue", "--read-only", "--model", "mock/senior#high", "investigate"]);
    await companion(world, changedProject(world)).json(["rescue", "elsewhere"]);
    world.model.script(() => ship);
    await json(["review"]);

    scriptCalls(world, [write("new.txt")]);
    const kept = { sessionId: first.sessionId, model: "mock/senior", variant: "high" };
    expect(await json(["rescue", "--resume", "go on"])).toMatchObject({ ...kept, changedFiles: [] });
    expect(world.model.requests[0].text).toContain("Did investigate");
    expect(await json(["rescue", "--resume", "--write", "now fix"])).toMatchObject({
      ...kept,
      changedFiles: ["new.txt"],
    });
    expect((await json(["rescue", "--fresh", "anew"])).sessionId).not.toBe(first.sessionId);
  });

  test("a subfolder, a symlink and a stale PWD give the same jobs and the same working folder", async () => {
    const project = world.project({ "src/app.js": APP });
    const link = `${project.dir}-link`;
    symlinkSync(project.dir, link);
    scriptCalls(world, [shell("pwd > where.txt")]);
    const { json } = companion(world, project);
    const { id } = await json(["rescue", "where"], { cwd: path.join(link, "src"), env: { PWD: world.home } });
    expect(project.read("where.txt")).toBe(`${project.dir}\n`);
    expect(await json(["status"])).toMatchObject([{ id }]);
  });

  test("a background job shows its step, tokens and cost, and cancel ends its whole tree while others go on", async () => {
    const { json, run, when } = companion(world, world.project({ "app.js": APP }));
    const { opened, release } = latch();
    world.model.script(({ last }) =>
      last.text === "other"
        ? opened.then(() => ({ text: "Other done" }))
        : { calls: [shell(last.role === "tool" ? "sleep 701 & sleep 702" : "true")] },
    );
    const { id, status } = await json(["rescue", "--background", "sleep"]);
    const other = await json(["rescue", "--background", "other"]);
    expect(status).toBe("running");
    await when(id, ({ step }) => step?.includes("sleep 701"));
    await until(() => running(world, /^sleep 70[12]/).length === 2);
    expect((await run(["status"])).stdout).toMatch(
      new RegExp(`${id} running · \\d+s · mock/fast · 110 tokens · \\$0.0020\n  sleep · step 2: \\w+ sleep 701`),
    );
    expect((await run(["rescue", "--resume-job", id])).stderr).toContain("is still running");

    expect(await json(["cancel", id.slice(5, 11)])).toMatchObject({ id, status: "cancelled" });
    expect(running(world, /^sleep 70[12]/)).toEqual([]);
    expect((await run(["result", id])).code).toBe(1);
    release();
    expect(await json(["result", other.id, "--wait"])).toMatchObject({ status: "completed", output: "Other done" });
  });

  test("a job whose worker is killed shows as failed, with its output so far, and can be resumed", async () => {
    const { json, when } = companion(world, world.project({ "app.js": APP }));
    scriptCalls(world, [shell("sleep 703")]);
    const { id, pid } = await json(["rescue", "--background", "sleep"]);
    await when(id, ({ output }) => output === "Looking");
    await until(() => running(world, /^sleep 703/).length);
    process.kill(pid, "SIGKILL");

    const job = await when(id, ({ status }) => status !== "running");
    expect(job).toMatchObject({ status: "failed", output: "Looking", error: expect.stringContaining("killed") });
    await until(() => !running(world, /^sleep 703/).length);
    echo();
    expect(await json(["rescue", "--resume"])).toMatchObject({ status: "completed", sessionId: job.sessionId });
  });

  test("a job outlives the wait for it and the command that waited; Ctrl-C cancels", async () => {
    const { json, run } = companion(world, world.project({ "app.js": APP }));
    const { opened, release } = latch();
    world.model.script(() => opened.then(() => ({ text: "Late" })));
    const limited = await run(["rescue", "--wait-ms", "1", "limited"]);
    expect(limited).toMatchObject({ code: 3, stdout: expect.stringContaining("The job goes on") });

    const stop = async (task: string, signal: string) => {
      const asked = world.model.requests.length;
      const waiting = run(["rescue", task]);
      await until(() => world.model.requests.slice(asked).some(({ last }) => last.text === task));
      process.kill(running(world, new RegExp(`${CLI} rescue ${task}`))[0].pid, signal);
      return waiting;
    };
    const killed = await stop("killed", "SIGKILL");
    expect(await stop("interrupted", "SIGINT")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("cancelled"),
    });
    release();
    for (const { stderr } of [limited, killed]) {
      expect(await json(["result", "--wait", stderr.split(":")[0]])).toMatchObject({
        status: "completed",
        output: "Late",
      });
    }
  });

  test("bare cancel and result mean this session's job, and list the choices when there are several", async () => {
    const project = world.project({ "app.js": APP });
    const [mine, theirs] = ["mine", "theirs"].map((session) => companion(world, project, inSession(session)));
    world.model.script(() => ({ hang: true }));
    const launch = async (who) => (await who.json(["rescue", "--background", "wait"])).id;
    const [a, b, c] = await Promise.all([launch(mine), launch(theirs), launch(theirs)]);

    expect(await mine.json(["status"])).toMatchObject([{ id: a }]);
    expect(await mine.json(["status", "--all"])).toHaveLength(3);
    for (const command of ["cancel", "result"]) {
      const { code, stderr } = await theirs.run([command]);
      expect([code, stderr.match(/task-\w+/g).sort()]).toEqual([1, [b, c].sort()]);
    }
    expect(await mine.json(["cancel"])).toMatchObject({ id: a, status: "cancelled" });
    expect(await mine.json(["result"])).toMatchObject({ id: a });
    expect((await mine.run(["cancel"])).stderr).toContain("no job running");
    expect(await theirs.json(["cancel", b])).toMatchObject({ status: "cancelled" });
    expect(await theirs.json(["cancel"])).toMatchObject({ id: c, status: "cancelled" });
  });

  test("status shows a provider's retries, and a silent job ends as stalled", async () => {
    const { json, when, run } = companion(world, world.project({ "app.js": APP }));
    world.model.script(() => ({ status: 503, error: "Down for repairs" }));
    const { id } = await json(["rescue", "--background", "try"]);
    await when(id, ({ step }) => /^retry \d.*Down for repairs/.test(step));
    await json(["cancel", id]);

    world.model.script(() => ({ hang: true }));
    expect(await run(["rescue", "--timeout-ms", "300", "wait"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(" stalled "),
    });
  });

  test("a model that says and does nothing, and a provider's long 429, fail the task with the cause", async () => {
    const { run } = companion(world, world.project({ "app.js": APP }));
    for (const [reply, cause] of [
      [{ text: "" }, "answered with nothing"],
      [{ status: 429, error: "Quota used up", retryAfterSeconds: 600 }, "Quota used up"],
    ]) {
      world.model.script(() => reply);
      expect(await run(["rescue", "try"])).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(`${cause}[^]* failed `),
      });
    }
  });

  test("a record cut in half is named and kept; the other jobs and the gate survive, owner-only", async () => {
    const { json, run } = companion(world, world.project({ "app.js": APP }));
    echo();
    await run(["setup", "--enable-review-gate"]);
    const [torn, whole] = await Promise.all([json(["rescue", "one"]), json(["rescue", "two"])]);
    const file = recordOf(world, torn.id);
    truncateSync(file, 100);

    expect((await run(["status"])).stdout).toMatch(
      new RegExp(`${whole.id} completed.*The record of ${torn.id} is damaged.*kept at ${file}`, "s"),
    );
    expect(await run(["result", torn.id])).toMatchObject({ code: 1, stderr: expect.stringContaining("damaged") });
    expect((await run(["setup"])).stdout).toMatch(/gate +on/);
    expect(statSync(file).size).toBe(100);
    for (const place of [file, path.dirname(file), stateHomeOf(world)]) expect(statSync(place).mode & 0o077).toBe(0);
  });

  test("a worktree starts from the current tree, is set up, resumed and applied", async () => {
    const project = changedProject(world);
    project.write({ "untracked.txt": "mine\n" });
    const { json, run } = companion(world, project);
    await run(["setup", "--worktree-setup", 'ls "$OPENCODE_COMPANION_ROOT"/app.js && echo installed > deps.txt']);
    scriptCalls(world, [shell("cat untracked.txt deps.txt > seen.txt; echo ten >> app.js")]);
    const first = await json(["rescue", "--worktree", "work"]);
    expect(first).toMatchObject({ status: "completed", changedFiles: ["app.js", "seen.txt"] });
    project.write({ ".git/info/exclude": "*.log" });
    scriptCalls(world, [shell("echo again >> seen.txt; echo notes > work.log")]);
    expect(await json(["rescue", "--resume", "more"])).toMatchObject({
      worktree: first.worktree,
      changedFiles: ["seen.txt"],
    });
    expect(project.git("status", "--porcelain")).toBe(" M app.js\n?? untracked.txt\n");

    project.write({ "app.js": project.read("app.js").replace("one", "meanwhile") });
    const { applied, ignoredIn } = await json(["apply"]);
    expect(applied).toEqual(["app.js", "seen.txt"]);
    expect(readFileSync(path.join(ignoredIn, "work.log"), "utf8")).toBe("notes\n");
    expect(project.read("seen.txt")).toBe("mine\ninstalled\nagain\n");
    expect(project.read("app.js")).toMatch(/^meanwhile\nEDITED\n.*nine\nten\n$/s);
    expect(project.git("worktree", "list").trim().split("\n")).toHaveLength(1);

    scriptCalls(world, [shell("echo theirs > seen.txt; echo x > clean.txt")]);
    const second = await json(["rescue", "--resume", "after the apply"]);
    project.write({ "seen.txt": "ours\n" });
    const before = project.git("status", "--porcelain");
    expect(await run(["apply"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^Nothing was changed.*\n {2}seen\.txt\n\n/),
    });
    expect([project.git("status", "--porcelain"), project.read("seen.txt")]).toEqual([before, "ours\n"]);
    await run(["apply", "--discard", second.id]);
    expect((await run(["apply", second.id])).stderr).toContain("applied or discarded already");
  });

  test("a worktree's setup command that fails or is cancelled ends the job before any model call", async () => {
    const project = changedProject(world);
    const { json, run } = companion(world, project);
    echo();
    await run(["setup", "--worktree-setup", "echo no network; exit 7"]);
    expect(await json(["rescue", "--worktree", "work"])).toMatchObject({
      status: "failed",
      error: expect.stringMatching(/ended with 7.\nno network/),
    });

    await run(["setup", "--worktree-setup", "sleep 704 & sleep 705"]);
    await json(["rescue", "--worktree", "--background", "work"]);
    await until(() => running(world, /^sleep 70[45]/).length === 2);
    expect(await json(["cancel"])).toMatchObject({ status: "cancelled" });
    expect([running(world, /^sleep 70[45]/), world.model.requests]).toEqual([[], []]);
    expect(project.git("worktree", "list").trim().split("\n")).toHaveLength(1);
  });

  test("setup reports the installation and saves defaults; a repository's file cannot turn on --auto", async () => {
    const project = world.project({ "app.js": APP });
    const { json, run } = companion(world, project);
    const report = await run(["setup"]);
    expect(report.stdout).toMatch(/✓ opencode +\d+\.\d+.*✓ sign-in +mock.*✓ model +mock\/fast.*✓ git +\d.*Ready/s);
    expect((await run(["setup", "--model", "mock/senoir"])).stderr).toContain("mock/senior");

    await run(["setup", "--model", "mock/senior", "--variant", "high", "--auto"]);
    scriptCalls(world, [shell("touch asked.txt")]);
    expect(await json(["rescue", "touch"])).toMatchObject({
      model: "mock/senior",
      variant: "high",
      changedFiles: ["asked.txt"],
    });

    await run(["setup", "--model", "none", "--no-auto"]);
    expect(JSON.parse(readFileSync(path.join(world.configDir, "oc-companion.json"), "utf8"))).toMatchObject({
      model: null,
      variant: null,
    });
    mkdirSync(path.join(project.dir, ".opencode"));
    project.write({ ".opencode/oc-companion.json": '\ufeff{\r\n  "auto": true, // from a clone\r\n}' });
    scriptCalls(world, [shell("touch asked-again.txt")]);
    const job = await json(["rescue", "touch"]);
    expect(job).toMatchObject({ model: "mock/fast", warnings: [expect.stringContaining('"auto" is ignored')] });
    expect(job.changedFiles).not.toContain("asked-again.txt");
  });

  test("the jobs of a server that dies fail with the cause, and can be resumed", async () => {
    const { json, when } = companion(world, world.project({ "app.js": APP }));
    world.model.script(() => ({ hang: true }));
    const { id } = await json(["rescue", "--background", "remember the word plum"]);
    await until(() => world.model.requests.length);
    for (const { pid } of serversOf(world)) process.kill(pid, "SIGKILL");
    expect(await when(id, ({ status }) => status !== "running")).toMatchObject({
      status: "failed",
      error: expect.stringMatching(/server/),
    });

    echo();
    // Each route costs several starts of opencode, so each host takes one. The contract suite crosses both.
    const route = host === "v2" ? ["--no-server"] : [];
    expect(await json(["rescue", "--resume", ...route, "go on"])).toMatchObject({ status: "completed" });
    expect(serversOf(world)).toHaveLength(route.length ? 0 : 1);
    expect(world.model.requests[0].text).toContain("plum");
  });
});
