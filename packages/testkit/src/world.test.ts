import { expect, test } from "vitest";
import { createWorld, openTui, seedSession } from "./index.ts";
import { onBothHosts, useServer, useWorld, withoutTmux } from "./vitest.ts";

onBothHosts("a world", (host) => {
  const world = useWorld(host);
  const server = useServer(world);

  test("plays a scripted tool call on top of a seeded history", async () => {
    const project = world.project({ "a.txt": "needle\n" });
    world.model.script(({ last }) =>
      last.role === "tool" ? { text: "All done" } : { calls: [{ name: "grep", args: { pattern: "needle" } }] },
    );
    const session = await seedSession(world, server, project.dir, [{ user: "U1", assistant: "A1", toolOutput: "T1" }]);
    await session.ask("go");
    const [first, second] = world.model.requests;
    expect(first.text).toMatch(/U1[\s\S]*A1[\s\S]*T1[\s\S]*go/);
    expect(JSON.parse(first.raw).model).toBe("fast");
    expect(second.results[0]).toContain("a.txt");
    const child = await server.session(project.dir, { parentId: session.id });
    expect((await session.children()).map(({ id }) => id)).toEqual([child.id]);
    expect(JSON.stringify(await session.messages())).toContain("All done");
    if (withoutTmux()) return;
    const tui = openTui(world, server, { cwd: project.dir, sessionId: session.id });
    await tui.waitFor("All done");
    tui.close();
  });
});

test("closing a world ends the processes that detached from it", async () => {
  const world = await createWorld("v1");
  const detach = `child_process.spawn(process.execPath, ["-e", "setInterval(() => {}, 1e3)"], { detached: true, stdio: "ignore" }).unref()`;
  await world.exec(process.execPath, ["-e", detach], { cwd: world.home });
  expect(world.processes()).toHaveLength(1);
  await world.close();
  expect(world.processes()).toEqual([]);
});
