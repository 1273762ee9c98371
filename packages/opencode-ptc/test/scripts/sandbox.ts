import { expect, test } from "vitest";
import { callTool } from "../scripting.ts";
import { numbered } from "./sample.ts";
import { attempt } from "./stage.ts";

export function sandbox({ world, server, newSession, value }) {
  test("has no process, require, fetch, import or ptc_execute, and opens no session unless it calls", async () => {
    const session = await newSession();
    const seen = server.events.length;
    const code = `[typeof process, typeof require, typeof fetch, typeof Bun, typeof bridge, typeof ptc_execute,
      log.constructor("return typeof process")(), await import("node:fs").then(() => "loaded", () => "undefined"), context.sessionID || tools.read({})]`;
    expect(await value(code, { session })).toEqual([...numbered(8, () => "undefined"), session.id]);
    expect(
      server.events
        .slice(seen)
        .filter(({ type }) => type === "session.created")
        .filter(({ data }) => (data.info ?? data).parentID),
    ).toEqual([]);
    expect(await value(`[typeof tools.ptc_execute, ${attempt('tools["ptc-execute"]({ code: "1" })')}]`)).toEqual([
      "undefined",
      expect.stringContaining("Unknown"),
    ]);
  });

  test("can be swapped for the listing with listAvailable", async () => {
    expect(await callTool(world, await newSession(), "ptc_execute", { code: "1", listAvailable: true })).toContain(
      "tools.read(",
    );
  });
}
