import { readFileSync } from "node:fs";
import path from "node:path";
import { openTui, packageDir, until } from "testkit";
import { onBothHosts, withoutTmux } from "testkit/vitest";
import { beforeAll, describe, expect, test } from "vitest";
import { useAdvisor } from "./advisor-world.ts";

describe.skipIf(withoutTmux())("in the TUI", () => {
  onBothHosts("/advisor", (host) => {
    const { world, server, configure, consult } = useAdvisor(host, {
      plugins: [[packageDir("opencode-advisor"), { maxCallsPerSession: 7 }]],
    });
    const saved = () => readFileSync(path.join(world.configDir, "oc-advisor.json"), "utf8");
    let project;
    let session;
    let tui;
    beforeAll(async () => {
      project = world.project({ "a.txt": "a" });
      session = await server.session(project.dir);
      tui = openTui(world, server, { cwd: project.dir, sessionId: session.id });
    });
    async function send(text) {
      await tui.type(text);
      await tui.press("Enter");
    }

    test("says how to choose a model when there is none", async () => {
      expect(await tui.waitFor("No advisor model is chosen")).toContain("/advisor");
      await tui.waitFor("fast mock");
    });

    test("alone opens a searchable picker, grouped by provider", async () => {
      await send("/advisor ");
      expect(await tui.waitFor("vendor/model")).toMatch(/Advisor model.*mock.*senior/s);
      await tui.type("back");
      await tui.waitForGone("vendor/model");
      await tui.press("Enter");
      await tui.waitFor("Advisor: mock/backup.");
      expect(JSON.parse(saved())).toEqual({ version: 1, advisorModels: ["mock/backup"] });
    });

    test("MODEL moves it to the front and keeps the rest, and refuses a typo", async () => {
      await send("/advisor mock/senior#high");
      await tui.waitFor("Advisor: mock/senior#high, then mock/backup.");
      await send("/advisor mock/senoir");
      await tui.waitFor('opencode has no model "mock/senoir"');
      expect(JSON.parse(saved()).advisorModels).toEqual(["mock/senior#high", "mock/backup"]);
    });

    test("off and on keep the file's comments and other keys", async () => {
      configure('\uFEFF{\n  // mine\n  "advisorModels": ["mock/senior"], // best\n  "colour": "red",\n}\n');
      await send("/advisor off");
      await tui.waitFor("Advisor off.");
      expect(saved()).toMatch(/"disabled": true,\s+\/\/ mine\n.*"mock\/senior".*\/\/ best\n {2}"colour": "red"/s);
      await send("/advisor ON");
      await tui.waitFor("Advisor on.");
      expect(saved()).toContain('"disabled": false');
    });

    test("none of that cost a model turn or left a message", async () => {
      expect(world.model.requests).toEqual([]);
      expect(await session.messages()).toEqual([]);
    });

    test("status shows models, use, budgets and where each setting came from", async () => {
      project.write({ ".opencode/oc-advisor.json": '{"maxCostPerSession": 2}' });
      await consult(session, "Q");
      await send("/advisor status");
      const screen = await tui.waitFor("This session");
      expect(screen).toMatch(
        /Models \(global\).*1\. mock\/senior.*1 of 7 calls, \$0\.0020 of \$2\.00.*100 tokens in, 10 out/s,
      );
      expect(screen).toMatch(/maxCallsPerSession +7 +options.*maxCostPerSession +2 +project/s);
      await tui.press("Escape");
      await tui.waitForGone("This session");
    });

    test("a broken file is reported with its line and not overwritten", async () => {
      configure('{\n"disabled": tru\n}');
      await send("/advisor off");
      await until(() => /json:2:not/.test(tui.screen().replace(/[\s┃│]/g, "")), tui.screen);
      expect(saved()).toBe('{\n"disabled": tru\n}');
    });
  });
});
