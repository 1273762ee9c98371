import path from "node:path";
import { openTui, type Project, packageDir, type Session, type Terminal, until } from "testkit";
import { onBothHosts, useServer, useWorld, withoutTmux } from "testkit/vitest";
import { beforeAll, describe, expect, test } from "vitest";
import { calls, held, stage } from "./scene.ts";

const plugin = packageDir("opencode-btw");

describe.skipIf(withoutTmux())("the TUI", () => {
  onBothHosts("/btw", (host) => {
    const world = useWorld(host, { plugins: [plugin] });
    const server = useServer(world);
    const { read, shell } = calls(host);
    let project: Project, session: Session, tui: Terminal;

    async function open() {
      tui = openTui(world, server, { cwd: project.dir, sessionId: session.id, columns: 80, rows: 24 });
      await tui.waitFor("main answer");
      // Plugins load after the first frame.
      await fromPalette("Ask a side question");
      await tui.press("Escape");
      await tui.waitForGone("Commands");
      await promptHasFocus();
    }
    /** Keys are dropped until the host has given the focus back. */
    async function promptHasFocus() {
      await until(() => tui.type("~").then(() => /┃ +~/.test(tui.screen())));
      await tui.press("C-u");
      await until(() => !/┃ +~/.test(tui.screen()));
    }
    async function fromPalette(title) {
      await tui.press("C-p");
      await tui.waitFor("Commands");
      await tui.type("side q");
      await tui.waitFor(title);
    }
    async function send(line) {
      await tui.type(line);
      await tui.press("Enter");
    }
    async function close() {
      await tui.press("Escape");
      await tui.waitForGone("esc close");
      await promptHasFocus();
    }

    beforeAll(async () => {
      const permission = { bash: "ask" };
      project = world.project({ "a.txt": "alpha", "opencode.json": JSON.stringify({ permission }) });
      session = await server.session(project.dir, {
        rules: [{ permission: "webfetch", pattern: "*", action: "deny" }],
      });
      stage(world, {});
      await session.ask("Hello");
      await open();
    });

    test("is listed once, and asks for the question when there is no thread yet", async () => {
      await tui.type("/btw");
      expect((await tui.waitFor(/\/btw +Ask a side question/)).match(/\/btw +\w/g)).toHaveLength(1);
      await tui.press("Enter");
      await tui.waitFor("enter send");
      await tui.press("Escape");
      await tui.waitForGone("enter send");
      await promptHasFocus();
    });

    test("streams Markdown mid-turn, and Esc twice ends the side question alone", async () => {
      const final = held({ text: "Main finished" });
      const endless = { text: `Some **bold** words. ${"More words. ".repeat(2000)}`, chunkMs: 200 };
      const { main, side, mainRequests } = stage(world, { main: final.reply, side: endless });
      const turn = session.ask("Work");
      await mainRequests(1);
      await send("/btw streamed?");
      expect(await tui.waitFor("Some bold words")).toContain("writing…");
      await tui.press("Escape", "Escape", "Escape");
      await until(() => side[0].closed);
      expect(main[0].closed).toBe(false);
      final.release();
      await turn;
      await tui.waitFor("Main finished");
    });

    test("answers from the palette while a permission prompt is open, which no key reaches", async () => {
      const { main } = stage(world, { main: [{ calls: [shell("echo approved")] }, { text: "Ran it" }] });
      const turn = session.ask("Run");
      await tui.waitFor("Permission required");
      await fromPalette("Ask a side question");
      await tui.press("Enter");
      await tui.waitFor("New question");
      await tui.press("Enter");
      await tui.waitFor("enter send");
      await send("is it safe?");
      await tui.waitFor("f follow up");
      await tui.press("Enter", "Escape", "Escape");
      await tui.waitForGone("side answer");
      expect(server.events.filter(({ type }) => type === "permission.replied")).toEqual([]);
      await tui.press("Enter");
      await turn;
      expect(main[1].results).toEqual([expect.stringContaining("approved")]);
    });

    test("shows the start of an answer longer than the screen, scrolls it and copies it", async () => {
      const text = Array.from({ length: 60 }, (_, n) => `- point ${n + 1}.`).join("\n");
      const { side } = stage(world, { side: { text } });
      await send("/btw long?");
      expect(await tui.waitFor(/long\?.*point 1\..*f follow up/s)).not.toContain("point 60.");
      await tui.press("End");
      await tui.waitFor("point 60.");
      await tui.press("Home");
      await tui.waitFor(/long\?.*point 1\./s);
      await tui.press("PageDown", "Down");
      await tui.waitForGone("point 1.");
      await tui.press("c");
      await tui.waitFor("copied");
      await expect.poll(() => tui.clipboard(), { timeout: 30_000 }).toBe(text);
      await tui.press("f", "\x1b[200~one\rtwo\x1b[201~");
      await tui.waitFor(/› one\s+two/);
      await tui.press("Enter");
      await tui.waitFor(/\/btw\s+› one.*two.*point 1\..*f follow up/s);
      expect(side[1].last.text).toMatch(/one\ntwo$/);
      await close();
    });

    test("shows what it reads, hides tool markup, follows up, and puts the answer in the prompt box", async () => {
      const first = held({ text: "It says alpha.<tool_call>write</tool_call>" });
      const { main, side } = stage(world, {
        side: [{ calls: [read(path.join(project.dir, "a.txt"))] }, first.reply, { text: "Use beta" }],
      });
      await send("/btw first?");
      await tui.waitFor("read a.txt…");
      first.release();
      await tui.waitFor("f follow up");
      expect(await tui.waitFor("It says alpha.")).not.toContain("tool_call");
      await tui.press("f");
      await tui.waitFor("Ask a follow-up");
      await send("second?");
      await tui.waitFor(/first\?.*It says alpha.*second\?.*Use beta.*p to prompt/s);
      expect(side[2].last.text).toMatch(/first\?.*It says alpha\..*second\?$/s);

      await tui.press("p");
      await tui.waitFor(/┃ +Use beta/);
      expect(main).toEqual([]);
      await send(" now");
      await until(() => main.length);
      expect(main[0].last.text).toBe("Use beta now");
      expect(main[0].text).not.toMatch(/first\?|says alpha/);
    });

    test("shows an error with a retry", async () => {
      stage(world, { side: [{ status: 500, error: "Provider is down" }, { text: "Back up" }] });
      await send("/btw retried?");
      await tui.waitFor(/Provider is down.*r retry/s);
      await tui.press("r");
      expect(await tui.waitFor(/Back up.*f follow up/s)).not.toContain("r retry");
      await close();
    });

    test("says so when the server stops under a question", async () => {
      const { side } = stage(world, { side: { hang: true } });
      await send("/btw lost?");
      await until(() => side.length);
      await server.close();
      await tui.waitFor(/server stopped.*r retry/s);
    });

    test("reopens and continues an earlier thread after a restart", async () => {
      tui.close();
      await server.restart();
      await open();
      const { side } = stage(world, { side: { text: "Use gamma" } });
      await send("/btw");
      expect(await tui.waitFor("first?")).toMatch(/New question.*retried\?.*first\?/s);
      await tui.type("first");
      await tui.waitForGone("retried?");
      await tui.press("Enter");
      await tui.waitFor(/first\?.*It says alpha.*second\?.*Use beta/s);
      await tui.press("f");
      await tui.waitFor("Ask a follow-up");
      await send("third?");
      await tui.waitFor("Use gamma");
      expect(side[0].last.text).toMatch(/first\?.*Use beta.*third\?$/s);
      expect(await server.open(project.dir, session.id).children()).toHaveLength(6);
      tui.close();
    });

    test("takes the name that the server's options give it", async () => {
      project = world.project({ "opencode.json": JSON.stringify({ plugin: [[plugin, { command: "aside" }]] }) });
      session = await server.session(project.dir);
      stage(world, {});
      await session.ask("Hello");
      await open();
      await send("/aside why?");
      await tui.waitFor(/\/aside.*side answer.*f follow up/s);
    });
  });
});
