import { expect, test } from "vitest";
import { callTool, returned } from "../scripting.ts";
import { FILES } from "./sample.ts";
import { attempt } from "./stage.ts";

export function rules({ host, world, server, project, newSession, run, value, list, exists, nextPrompt }) {
  test("what is denied to a direct call is denied to a script", async () => {
    const direct = await callTool(world, await newSession(), "read", {
      [host === "v1" ? "filePath" : "path"]: "denied.txt",
    });
    const [read, plugin, mcp] = await value(
      `[${attempt('tools.read({ filePath: "denied.txt" })')}, ${attempt("tools.locked({ to: 1 })")}, ${attempt('tools["my-server_drop-all"]()')}]`,
    );
    expect(read.slice(0, 90)).toBe(`tools.read: ${direct}`.slice(0, 90));
    expect(read).not.toContain("denied text");
    expect([plugin, mcp]).toEqual([
      expect.stringContaining("denied to this agent"),
      expect.stringContaining("denied to this agent"),
    ]);
  });

  test("a tool that is off for the agent is neither callable nor listed", async () => {
    const session = await newSession({ agent: "talker" });
    expect(await run(`tools.bash({ command: "touch by-talker" })`, { session })).toContain("denied to this agent");
    expect(exists("by-talker")).toBe(false);
    const listed = await list({}, await newSession({ agent: "talker" }));
    expect(listed).toMatch(
      /^tools\.read\(args: \{ (filePath|path): string; offset\?: number; limit\?: number \}\): Promise<string>$/m,
    );
    expect(listed).toMatch(/^agents\.senior\(.*^skills\.demo\(/ms);
    expect(listed).not.toMatch(/tools\.(bash|shell|locked|ptc_|execute|task|subagent)|drop-all|barred|skills\.private/);
  });

  test("a read-only session cannot write, by a tool or by an agent", async () => {
    const rules = [
      ["*", "deny"],
      ["read", "allow"],
      ["ptc_execute", "allow"],
    ].map(([permission, action]) => ({ permission, pattern: "*", action }));
    const code = `await Promise.allSettled([tools.write({ filePath: "w", content: "" }), tools.bash({ command: "touch w" }), agents.general("Write")]);
      [Object.keys(tools).filter((name) => !name.includes("mcp_resource")), Object.keys(agents), await tools.read({ filePath: "src/file1.ts" })]`;
    const report = await run(code, { session: await newSession({ rules }) });
    expect(returned(report)).toEqual([["read"], [], "// TODO one\n"]);
    expect(exists("w")).toBe(false);
    expect(world.model.requests).toHaveLength(2);
  });

  test("the plan agent cannot edit", async () => {
    const report = await run(`tools.write({ filePath: "planned", content: "" })`, {
      session: await newSession({ agent: "plan" }),
    });
    expect(report).toMatch(/^Error: tools\.write: /);
    expect(exists("planned")).toBe(false);
  });

  test("a call that needs approval asks once, and the wait does not count", async () => {
    const prompt = nextPrompt();
    const result = value(`(await tools.read({ filePath: "ask.txt" })).length`, { timeoutMs: 4000 });
    await new Promise((resolve) => prompt.then(() => setTimeout(resolve, 4100)));
    await server.reply(project.dir, await prompt, "once");
    expect(await result).toBe(FILES["ask.txt"].length);
  });

  test("a rejected call throws, and allowed calls still work", async () => {
    const prompt = nextPrompt();
    const result = value(
      `[${attempt('tools.read({ filePath: "ask.txt" })')}, await tools.read({ filePath: "src/file1.ts" })]`,
    );
    await server.reply(project.dir, await prompt, "reject");
    expect(await result).toEqual([expect.stringMatching(/The user (rejected|declined)/), "// TODO one\n"]);
  });

  test("wrong arguments fail, and none is ignored", async () => {
    const [missing, notObject, unknown] = await value(
      `[${attempt("tools.read({})")}, ${attempt('tools.read("a")')}, ${attempt('tools.bash({ command: "pwd", cwd: "src" })')}]`,
    );
    expect(unknown).toMatch(/There is no argument "cwd"\. Expected \{ command, .*workdir/);
    expect(missing).toMatch(/invalid/i);
    expect(notObject).toMatch(/Expected an object, \{ (filePath|path), offset, limit \}, but got "a"/);
  });
}
