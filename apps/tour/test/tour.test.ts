import { createRequire } from "node:module";
import path from "node:path";
import { onBothHosts, useWorld } from "testkit/vitest";
import { describe, expect, test } from "vitest";

const TSX = createRequire(import.meta.url).resolve("tsx/cli");
const MAIN = path.join(import.meta.dirname, "../src/main.ts");

const tour = (world, args, cwd = world.home) =>
  world.exec(process.execPath, [TSX, MAIN, ...args], { cwd, env: { INIT_CWD: cwd }, timeoutMs: 280_000 });

onBothHosts("the tour", (host) => {
  const world = useWorld(host);

  test("shows each package at work, and says that the model is scripted", { timeout: 300_000 }, async () => {
    const { code, stdout, stderr } = await tour(world, ["--host", host]);
    expect(code, stdout + stderr).toBe(0);
    for (const shown of [
      `The real opencode ${host}, with a scripted model`,
      "src/cart.ts:8",
      "$ codemap expand",
      "src/cart.ts: total, callers",
      "[Failed first: mock/senior",
      "The main turn is still running",
    ]) {
      expect(stdout).toContain(shown);
    }
  });
});

describe("the tour with a model of one's own", () => {
  const world = useWorld("v2");

  test("reviews the given folder through the user's opencode and provider", async () => {
    const project = world.project({ "app.js": "one\n" });
    project.write({ "app.js": "MY EDIT\n" });
    world.model.script(() => ({ text: JSON.stringify({ verdict: "SHIP", summary: "My model.", findings: [] }) }));
    const { stdout, stderr } = await tour(world, ["--only", "review", "--model", "mock/senior", "."], project.dir);
    expect(stdout, stderr).toMatch(/opencode v2, with mock\/senior under your own sign-in.*My model\./s);
    expect(world.model.requests).toMatchObject([{ model: "senior", text: expect.stringContaining("MY EDIT") }]);
  });

  test("refuses a folder that does not exist", async () => {
    expect(await tour(world, ["--model", "mock/senior", "nowhere"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("There is no folder"),
    });
  });
});
