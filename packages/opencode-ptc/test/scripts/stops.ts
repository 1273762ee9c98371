import { until } from "testkit";
import { expect, test } from "vitest";
import { scriptCall } from "../scripting.ts";

export function stops({ world, project, newSession, run, value, exists, isRunning }) {
  const busyWith = (
    name,
  ) => `tools.bash({ command: "touch ${name}-began; sleep 4${name.length}1" }).finally(() => tools.write({ filePath: "${name}-after", content: "" }));
    for (let i = 0; i < 6; i++) agents.general("Hang");`;
  const others = () => ({ hang: true });
  const agentRequests = () => world.model.requests.filter(({ last }) => last.text.endsWith("Hang"));
  const isUnderWay = (name) => exists(`${name}-began`) && agentRequests().length === 4;
  async function expectStopped(name, session) {
    await until(() => !isRunning(`sleep 4${name.length}1`) && agentRequests().every(({ closed }) => closed));
    await until(async () => (await session.children()).every(({ title }) => !title.includes("ptc")));
    expect(exists(`${name}-after`)).toBe(false);
    expect(agentRequests().length).toBeLessThanOrEqual(4);
  }

  test("with its calls and agents when the user aborts", async () => {
    const session = await newSession();
    const turn = scriptCall(world, "ptc_execute", { code: `${busyWith("abort")} await new Promise(() => {})` }, others);
    const asked = session.ask(turn.prompt);
    await until(() => isUnderWay("abort"));
    await session.abort();
    await asked;
    await expectStopped("abort", session);
  });

  test("with its calls and agents at its deadline", async () => {
    const session = await newSession();
    const report = await run(`${busyWith("deadline")} await new Promise(() => {})`, {
      session,
      others,
      timeoutMs: 1500,
    });
    expect(report).toContain("ran past its 1500 ms");
    await expectStopped("deadline", session);
  });

  test("with its calls and agents when it returns before them", async () => {
    const session = await newSession();
    const code = `${busyWith("return")} await tools.bash({ command: "until [ -e go ]; do sleep 0.05; done" }); return 1`;
    const report = run(code, { session, others });
    await until(() => isUnderWay("return"));
    project.write({ go: "" });
    expect(await report).toContain(
      "The script returned without awaiting 7 of its calls.\nStopped while under way: 1 bash, 4 agents.general.\nNever started: 2 agents.general.",
    );
    await expectStopped("return", session);
  });

  test.each([
    ["an endless loop", "while (true) {}", /ran past its 300 ms/, 300],
    ["a loop that swallows interrupts", "for (;;) (async () => { while (true) {} })()", /ran past its 300 ms/, 300],
    ["a pattern that backtracks", '/(a+)+$/.test("a".repeat(99) + "b")', /ran past its 300 ms/, 300],
    [
      "endless allocation",
      "const all = []; for (;;) all.push(new Array(1e6).fill(1))",
      /out of memory: it may use \d+ MB/,
    ],
    ["endless recursion", "const f = () => f() + 1; f()", /stack overflow/],
    ["a promise that never settles", "await new Promise(() => {})", /nothing can settle/],
  ])("at %s, and the next script runs", async (_, code, error, timeoutMs) => {
    expect(await run(code, { timeoutMs })).toMatch(error);
    expect(await value("1 + 1")).toBe(2);
  });
}
