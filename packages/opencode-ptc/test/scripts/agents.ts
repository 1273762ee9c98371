import { expect, test } from "vitest";
import { attempt } from "./stage.ts";

export function agents({ world, server, project, newSession, run, value, nextPrompt }) {
  test("as children of the calling session, each on its proper model", async () => {
    const session = await newSession({ model: "backup" });
    const code = `Promise.all([agents.senior("a"), agents.general("b")])`;
    expect(await value(code, { session, others: ({ model }) => ({ text: model }) })).toEqual(["senior", "backup"]);
    expect(await session.children()).toHaveLength(2);
  });

  test("whose own scripts reach no model, although the agent has one of its own", async () => {
    const code = `tools.read({ filePath: "src/file1.ts" })`;
    const others = ({ results }) =>
      results.length ? { text: results[0] } : { calls: [{ name: "ptc_execute", args: { code } }] };
    expect(await run(`agents.senior("a")`, { others })).toMatch(/^\/\/ TODO one/);
    expect(world.model.requests.map(({ model }) => model)).toEqual(["fast", "senior", "senior", "fast"]);
  });

  test("with a schema, and one chance to repair the answer", async () => {
    const schema = JSON.stringify({ type: "object", properties: { n: { type: "number" } }, required: ["n"] });
    const others = ({ text, last }) => ({
      text: text.includes("Stubborn")
        ? "No."
        : last.text.includes("#/n")
          ? 'Here:\n```json\n{"n": 3}\n```'
          : '{"n": "3"}',
    });
    const code = `[await agents.general("Count", { schema: ${schema} }), ${attempt(`agents.general("Stubborn", { schema: ${schema} })`)}]`;
    expect(await value(code, { others })).toEqual([
      { n: 3 },
      expect.stringContaining("does not fit the schema: It is not JSON."),
    ]);
  });

  test("only after the host's permission and depth checks", async () => {
    const others = () => ({ text: "Ran." });
    const prompt = nextPrompt();
    const result = value(
      `[${attempt('agents.barred("a")')}, await agents.careful("b"), ${attempt('agents.careful("c")')}]`,
      { others },
    );
    const asked = await prompt;
    const second = nextPrompt();
    expect(world.model.requests).toHaveLength(1);
    await server.reply(project.dir, asked, "once");
    await server.reply(project.dir, await second, "reject");
    expect(await result).toEqual([
      expect.stringContaining("denied to this agent"),
      "Ran.",
      expect.stringMatching(/The user (rejected|declined)/),
    ]);

    const session = await newSession({ parentId: (await newSession()).id });
    expect(await run(`agents.general("deeper")`, { session, others })).toContain("Subagent depth limit reached (1)");
  });

  test("and a failed or empty answer throws", async () => {
    const others = ({ last }) => (last.text.endsWith("Fail") ? { status: 401, error: "Bad key" } : { text: " " });
    expect(
      await value(`[${attempt('agents.general("Fail")')}, ${attempt('agents.general("Be silent")')}]`, { others }),
    ).toEqual([expect.stringContaining("Bad key"), "agents.general: The agent ended without an answer."]);
  });
}
