import { existsSync } from "node:fs";
import path from "node:path";
import { packageDir, until } from "testkit";
import { onBothHosts, useServer, useWorld } from "testkit/vitest";
import { beforeAll, expect, test } from "vitest";
import { callTools, MAIN_JOBS, PROJECT } from "./main-jobs.ts";

const CODE_MAP = ["search", "map", "outline", "expand", "path", "impact"];
const script = (code) => ({ name: "ptc_execute", args: { code } });
const WRITE = script('await tools.write({ filePath: "written.txt", content: "x" })');
const LOOK_AND_WRITE = [{ name: "expand", args: { symbol: "greet" } }, WRITE];
const SHIP = JSON.stringify({ verdict: "SHIP", summary: "Sound.", findings: [] });

onBothHosts("all plugins together", (host) => {
  const world = useWorld(host, { plugins: Object.keys(MAIN_JOBS).map(packageDir), config: { permission: "allow" } });
  const server = useServer(world);
  let project;
  beforeAll(() => {
    project = world.project(PROJECT);
    project.write({ "notes.txt": "uncommitted" });
  });

  const lookThenSay = (text) => (request) => (request.results.length ? { text } : { calls: LOOK_AND_WRITE });
  function expectLookedButNotWritten({ results }) {
    expect(results).toHaveLength(2);
    expect(results.join()).toMatch(/"caller":\s*"start"/);
    expect(existsSync(path.join(project.dir, "written.txt"))).toBe(false);
  }
  async function companion(...args) {
    const cli = path.join(packageDir("claude-plugin-opencode"), "dist", "cli.cjs");
    const { stdout, stderr } = await world.exec(process.execPath, [cli, ...args], { cwd: project.dir });
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout);
  }

  test("the advisor can use the code map, and cannot write through a script", async () => {
    const ask = { name: "ask_advisor", args: { question: "Well?" } };
    const [advice] = await callTools(world, await server.session(project.dir), [ask], lookThenSay("Advice"));
    expect(advice).toMatch(/^Advice/);
    const last = world.model.requests.findLast(({ model }) => model === "senior");
    expect(last.tools.toSorted()).toEqual([...CODE_MAP, "glob", "grep", "read"].sort());
    expectLookedButNotWritten(last);
  });

  test("a side question can use the code map, and cannot write through a script", async () => {
    const session = await server.session(project.dir);
    world.model.script(lookThenSay("Side answer"));
    await session.command("btw", "who calls greet?");
    expectLookedButNotWritten(world.model.requests.at(-1));
  });

  test.each([[[]], [["--no-server"]]])(
    "a review can use the code map, and cannot write through a script %j",
    async (flags) => {
      world.model.script(lookThenSay(SHIP));
      expect(await companion("review", "--json", ...flags)).toMatchObject({ status: "completed", verdict: "SHIP" });
      expect(world.model.requests[0].tools.toSorted()).toEqual([...CODE_MAP, "glob", "grep", "read"].sort());
      expectLookedButNotWritten(world.model.requests.at(-1));
    },
  );

  test("a script, its consultation and a side question run at once, and each keeps to its own session", async () => {
    const session = await server.session(project.dir);
    const code = `const callers = await tools.expand({ symbol: "greet" });
      return [callers.includes("start"), await tools.ask_advisor({ question: "Safe to rename?" })];`;
    let advise;
    world.model.script((request) => {
      if (request.model === "senior") return new Promise((resolve) => (advise = resolve));
      if (request.last.text.endsWith("what now?")) return { text: "Side answer" };
      return request.results.length ? { text: "Turn over" } : { calls: [script(code)] };
    });
    const turn = session.ask("Rename greet");
    await until(() => advise);
    await session.command("btw", "what now?");
    advise({ text: "Senior advice" });
    await turn;

    const [main, advisor, side, next] = world.model.requests;
    expect(world.model.requests).toHaveLength(4);
    expect(advisor.last.text).toContain("Rename greet");
    expect(JSON.parse(side.raw).tools).toEqual(JSON.parse(main.raw).tools);
    expect(side.messages.slice(0, main.messages.length)).toEqual(main.messages);
    expect(next.results[0]).toMatch(/true.*Senior advice/s);
    expect(next.text).not.toMatch(/Side answer|what now/);
  });

  test("a rescue writes through a script and consults past a failing advisor", async () => {
    project.commit({ ".opencode/oc-advisor.json": '{"advisorModels": ["mock/senior", "mock/backup"]}' });
    world.model.script(({ model, results }) => {
      if (model !== "fast") return model === "senior" ? { status: 429 } : { text: "Backup advice" };
      if (results.length) return { text: results.some((text) => text.startsWith("Backup")) ? "Advised" : "Alone" };
      return { calls: [WRITE, { name: "ask_advisor", args: { question: "Done?" } }] };
    });
    const job = await companion("rescue", "--json", "Write it");
    expect(job).toMatchObject({ status: "completed", output: "Advised" });
    expect(JSON.stringify(job.changedFiles)).toContain("written.txt");
  });
});
