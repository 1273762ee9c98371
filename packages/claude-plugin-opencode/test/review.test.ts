import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onBothHosts, useWorld } from "testkit/vitest";
import { expect, test } from "vitest";
import { APP, CLI, changedProject, companion, finding, fixFirst, oldestNode, ship } from "./companion-kit.ts";
import { callsOf } from "./server-kit.ts";

onBothHosts("review", (host) => {
  const permission = { "*": "allow", read: { "*": "allow", "*.env": "ask", "*vault/*": "deny" } };
  const world = useWorld(host, { config: { permission } });
  const sent = () => world.model.requests.map(({ text }) => text).join("\n");

  test("reviews staged, unstaged and untracked changes in one model turn, worst finding first", async () => {
    const project = changedProject(world);
    project.write({ "staged.js": "STAGED\n", "new/deep/café menu.js": "UNTRACKED\n" });
    project.git("add", "staged.js");
    const before = project.git("status", "--porcelain");
    world.model.script(() =>
      fixFirst(
        finding({ severity: "low", title: "Minor \u001b[31mred", lineStart: 400, lineEnd: 400 }),
        finding({ severity: "medium", title: "Invented", file: "ghost.js" }),
        finding({ severity: "critical", file: `${project.dir}/app.js`, lineEnd: 3 }),
      ),
    );

    const { code, stdout, stderr } = await companion(world, project).run(["review", "--fail-on-findings"]);

    expect(world.model.requests, stderr).toHaveLength(1);
    for (const line of ["2 +EDITED", "1 +STAGED", "1 +UNTRACKED", "new/deep/café menu.js"])
      expect(sent()).toContain(line);
    expect(stdout.split("\n").filter((line) => /^(\d\.|FIX|Reviewed)/.test(line))).toEqual([
      "FIX FIRST: uncommitted changes, 3 findings",
      "1. [critical] app.js:2-3 Off by one (confidence 0.9)",
      "2. [medium] ghost.js:2 Invented (unverified: no such file; confidence 0.9)",
      "3. [low] app.js:400 Minor red (unverified: the file ends at line 9; confidence 0.9)",
      "Reviewed 3 files: app.js, new/deep/café menu.js, staged.js",
    ]);
    expect(stdout).toMatch(/opencode --session ses_\w+/);
    expect(stderr).toMatch(/^review-\w+: started\n/);
    expect(code).toBe(2);
    expect(project.git("status", "--porcelain")).toBe(before);
  });

  test.runIf(host === "v2")("runs on Node 18.18, the server's keeper included", async () => {
    const node = oldestNode();
    const { dir } = changedProject(world);
    world.model.script(() => fixFirst());
    // Another environment is served by another keeper, which this Node has to start.
    const run = (...args: string[]) => world.exec(node, args, { cwd: dir, env: { NODE_UNDER_TEST: "18" } });
    expect((await run("--version")).stdout).toBe("v18.18.0\n");
    const { code, stdout } = await run(CLI, "review", "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { verdict: "FIX FIRST", findings: [{ file: "app.js" }] }]);
    expect(JSON.parse(stdout)).not.toHaveProperty("warnings");
    for (const command of ["status", "result", "setup"])
      expect(await run(CLI, command)).toMatchObject({ code: 0, stderr: "" });
  });

  test("--json prints the job record, and an adversarial review carries its focus and can be resumed", async () => {
    const { json } = companion(world, changedProject(world));
    world.model.script(() => ship);
    const job = await json(["adversarial-review", "--variant", "high", "look", "at", "--retries"]);
    expect(job).toMatchObject({
      kind: "adversarial-review",
      status: "completed",
      sessionId: expect.stringMatching(/^ses_/),
      model: "mock/fast",
      verdict: "SHIP",
      findings: [],
      usage: { input: 100, output: 10 },
    });
    expect(sent()).toContain("strongest case against");
    expect(sent()).toContain("look at --retries");
    expect((await json(["review", "--resume"])).sessionId).toBe(job.sessionId);
  });

  test("--base, --staged, --commit and --path choose what is sent", async () => {
    const project = world.project({ "app.js": APP });
    project.git("switch", "-qc", "topic");
    project.commit({ "committed.js": "x\n" });
    project.git("switch", "-q", "main");
    project.commit({ "upstream.js": "x\n" });
    project.git("switch", "-q", "topic");
    project.write({ "staged.js": "y\n", "lib/loose.js": "z\n" });
    project.git("add", "staged.js");
    world.model.script(() => ship);
    const covered = async (args, options?) =>
      (await companion(world, project).json(["review", ...args], options)).coverage.reviewed;

    expect(await covered(["--base", "main"])).toEqual(["committed.js", "lib/loose.js", "staged.js"]);
    expect(await covered(["--staged"])).toEqual(["staged.js"]);
    expect(await covered(["--commit", "HEAD"])).toEqual(["committed.js"]);
    expect(await covered(["--path", "."], { cwd: path.join(project.dir, "lib") })).toEqual(["lib/loose.js"]);
    expect(sent()).not.toContain("upstream.js");
  });

  test("a mistyped flag, model, variant, agent, base, path or job id is an error before any model call", async () => {
    const { run, json } = companion(world, changedProject(world));
    world.model.script(() => ship);
    const { id } = await json(["review"]);
    world.model.script(() => ship);
    for (const [args, hint] of [
      [["review", "--bsae", "main"], "Nearest: --base"],
      [["review", "--model", "mock/fsat"], "mock/fast"],
      [["rescue", "--variant", "hihg", "task"], "high"],
      [["rescue", "--agent", "biuld", "task"], "build"],
      [["review", "--base", "mian"], "Nearest: main"],
      [["review", "--path", "ap.js"], "matches no file"],
      [["result", `${id.slice(0, -1)}z`], `Nearest: ${id}`],
      [["reveiw"], "Nearest: review"],
    ]) {
      expect(await run(args)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(hint) });
    }
    expect(world.model.requests).toEqual([]);
    expect(await json(["status"])).toHaveLength(1);
  });

  test("names a lockfile, a binary and a nested repository, and shows a rename", async () => {
    const project = world.project({ "old name.js": APP });
    project.git("mv", "old name.js", "né name.js");
    project.write({
      "package-lock.json": "LOCKED\n",
      "logo.png": new Uint8Array([137, 0, 1]),
      "vendor/lib/a.js": "NESTED\n",
    });
    project.git("init", "-q", "vendor/lib");
    world.model.script(() => ship);

    const { stdout } = await companion(world, project).run(["review"]);

    expect(sent()).toContain('"né name.js" (renamed from "old name.js")');
    expect(sent()).not.toMatch(/LOCKED|NESTED/);
    expect(stdout).toContain("Reviewed 1 file: né name.js");
    expect(stdout).toContain(
      "Left out:\n  vendor/lib/ (a repository of its own)\n  logo.png (binary or UTF-16)\n  package-lock.json (lockfile)",
    );
  });

  test("a repository with no commit is reviewed whole, and a clean tree costs no model call", async () => {
    const project = world.project();
    project.write({ "first.js": "FIRST\n" });
    world.model.script(() => ship);
    const { json, run } = companion(world, project);
    expect((await json(["review"])).coverage.reviewed).toEqual(["first.js"]);

    project.commit();
    world.model.script(() => ship);
    expect(await run(["review"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Nothing to review/) });
    expect(world.model.requests).toEqual([]);
  });

  test("what opencode may not read reaches the model neither through the diff nor through grep", async () => {
    const project = world.project({ "app.js": APP, "vault/moved.txt": "SECRET-moved\n" });
    writeFileSync(path.join(world.root, "outside.txt"), "SECRET-outside\n");
    symlinkSync(path.join(world.root, "outside.txt"), path.join(project.dir, "link.txt"));
    project.write({ ".env": "SECRET-untracked\n", "api/.env": "SECRET-staged\n", "vault/key.txt": "SECRET-denied\n" });
    project.git("add", "api/.env");
    project.git("mv", "vault/moved.txt", "plain.txt");
    const { grep, read } = callsOf(world);
    const calls = [grep({ pattern: "SECRET-[^m]" }), read("link.txt"), read(".env")];
    world.model.script(({ results }) => (results.length ? ship : { calls }));

    const { coverage } = await companion(world, project).json(["review"]);

    expect(world.model.requests[1].results).toHaveLength(3);
    expect(sent()).not.toMatch(/SECRET-\w/);
    expect(coverage.leftOut.map(({ file }) => file)).toEqual([".env", "api/.env", "plain.txt", "vault/key.txt"]);
  });

  test("the tree is unchanged when the reviewer tries to write, though the config allows everything", async () => {
    const project = changedProject(world);
    const { write, shell, subagent } = callsOf(world);
    const calls = [write("a.txt"), shell("echo x > b.txt"), subagent("write c.txt")];
    world.model.script(({ results }) => (results.length ? ship : { calls }));
    await companion(world, project).run(["review"]);
    expect(world.model.requests).toHaveLength(2);
    expect(project.git("status", "--porcelain")).toBe(" M app.js\n");
  });

  test("an answer in prose, in broken JSON or empty gets one repair, then no verdict", async () => {
    const { run, json } = companion(world, changedProject(world));
    for (const text of ["Looks fine, SHIP it.", '{"verdict": "SHIP", "findings": [', ""]) {
      world.model.script(() => ({ text }));
      const job = await json(["review"]);
      expect(job).toMatchObject({ status: "failed", output: expect.stringMatching(/^NO VERDICT/) });
      expect(job.output).toContain(text);
      expect(job).not.toHaveProperty("verdict");
      expect(world.model.requests.filter(({ last }) => last.text.includes("could not be used"))).toHaveLength(1);
    }
    world.model.script(({ last }) => (last.text.includes("could not be used") ? fixFirst() : { text: "It overruns." }));
    expect(await run(["review"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^FIX FIRST/) });
  });

  test("a provider's 401 fails the review with its cause", async () => {
    world.model.script(() => ({ status: 401, error: "Key revoked" }));
    const { code, stdout } = await companion(world, changedProject(world)).run(["review"]);
    expect(stdout).toMatch(/^NO VERDICT.*Key revoked.* failed /s);
    expect(code).toBe(1);
  });

  test("a large diff is reviewed in parts, and cannot ship if a part fails or is over the cap", async () => {
    const project = changedProject(world);
    const lines = (name: string, bytes: number) => `const ${name} = "${"x".repeat(84)}";\n`.repeat(bytes / 100);
    project.write({ "a.js": lines("alpha", 200_000), "b.js": lines("bravo", 200_000) });
    const { json } = companion(world, project);

    world.model.script(() => ship);
    expect(await json(["review"])).toMatchObject({ verdict: "SHIP", coverage: { parts: 2, leftOut: [] } });
    expect(sent().match(/\+const (alpha|bravo)/g)).toHaveLength(4000);

    world.model.script(({ text }) => (text.includes("bravo") ? { status: 400, error: "Too long" } : ship));
    const partial = await json(["review"]);
    expect(partial).toMatchObject({ status: "failed", error: expect.stringMatching(/^part 2: .*Too long/) });
    expect(partial.coverage.leftOut).toEqual([{ file: "b.js", reason: "its review failed" }]);
    expect(partial).not.toHaveProperty("verdict");

    project.write({ "a.js": lines("alpha", 5_000_000), ".opencode/oc-companion.json": '{"maxParts": 2}' });
    world.model.script(() => ship);
    const capped = await json(["review"]);
    expect(capped).toMatchObject({ status: "failed", error: expect.stringContaining("over the cap of 2 parts") });
    expect(capped.output).toMatch(/^NO VERDICT.*Reviewed .*app\.js, b\.js.*a\.js \(over the cap\)/s);
    expect(world.model.requests).toHaveLength(2);
  });

  test("a panel merges findings on the same lines, lets any FIX FIRST decide, and names a failed model", async () => {
    const replies = {
      fast: fixFirst(
        finding({ severity: "medium", title: "Overrun" }),
        finding({ severity: "low", lineStart: 8, lineEnd: 8 }),
      ),
      senior: fixFirst(finding({ lineStart: 1, lineEnd: 3 })),
      "vendor/model": ship,
      backup: { status: 401, error: "Key revoked" },
    };
    world.model.script(({ model }) => replies[model]);
    const { json } = companion(world, changedProject(world));
    const panel = (...models: string[]) => json(["review", ...models.flatMap((model) => ["--model", `mock/${model}`])]);

    const job = await panel(...Object.keys(replies));
    expect(job).toMatchObject({
      status: "completed",
      verdict: "FIX FIRST",
      error: expect.stringMatching(/^mock\/backup: .*Key revoked/),
    });
    expect(job.findings.map(({ models }) => models)).toEqual([["mock/senior", "mock/fast"], ["mock/fast"]]);
    expect(job.output).toContain("mock/senior and mock/fast agree");
    expect(job.output).toContain("mock/fast: Overrun.");
    expect(await panel("vendor/model", "backup")).not.toHaveProperty("verdict");
  });

  test("a critical finding is FIX FIRST, whatever the verdict beside it", async () => {
    const findings = [finding({ severity: "critical" })];
    world.model.script(() => ({ text: JSON.stringify({ verdict: "SHIP", summary: "", findings }) }));
    expect(await companion(world, changedProject(world)).json(["review"])).toMatchObject({ verdict: "FIX FIRST" });
  });

  test("an opencode config that is broken, or lets nothing be read, is an error and never a clean review", async () => {
    const project = changedProject(world);
    const { run } = companion(world, project);
    world.model.script(() => ship);
    project.write({ "opencode.jsonc": '{\n  "apiKey": "SECRET"\n  "permission": {}\n}' });
    const file = path.join(project.dir, "opencode.jsonc");
    expect(await run(["review"])).toMatchObject({
      code: 1,
      stderr: `${file}:3: not valid JSON in UTF-8, so opencode cannot load it.\n`,
    });
    project.write({ "opencode.jsonc": '{\r\n  // Careful\r\n  "permission": { "read": { "*": "ask", }, },\r\n}' });
    expect(await run(["review"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("nothing can be reviewed"),
    });
    expect(world.model.requests).toEqual([]);
  });

  test("every command names a missing opencode or repository, with the fix", async () => {
    const plain = path.join(world.root, "plain");
    mkdirSync(plain);
    const { run } = companion(world, changedProject(world));
    for (const args of [
      ["review"],
      ["rescue", "task"],
      ["status"],
      ["result"],
      ["cancel"],
      ["apply"],
      ["transfer"],
      ["setup"],
    ]) {
      const { code, stdout, stderr } = await run(args, { cwd: plain });
      expect([code, stdout + stderr]).toEqual([
        1,
        expect.stringContaining("is not in a git repository. Change to one"),
      ]);
    }
    for (const args of [["review"], ["rescue", "task"], ["transfer", "--source", "app.js"], ["setup"]]) {
      const { code, stdout, stderr } = await run(args, { env: { OPENCODE_BIN: path.join(plain, "opencode") } });
      expect([code, stdout + stderr]).toEqual([1, expect.stringContaining("OPENCODE_BIN")]);
    }
    expect(existsSync(path.join(plain, ".git"))).toBe(false);
  });
});

onBothHosts("a first run", (host) => {
  const world = useWorld(host, { config: { model: undefined, provider: undefined, enabled_providers: undefined } });

  test("without a sign-in, every command that needs a model says how to sign in", async () => {
    const { run } = companion(world, changedProject(world));
    for (const args of [["review"], ["rescue", "task"], ["setup"]]) {
      const { code, stdout, stderr } = await run(args);
      expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(/opencode \w+ login/)]);
    }
  });
});
