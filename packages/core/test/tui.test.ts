import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { openTui, type Project, type Session, type Terminal, until, writeFiles } from "testkit";
import { onBothHosts, useServer, useWorld, withoutTmux } from "testkit/vitest";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { pluginBundle } from "../../../tsup.base.ts";

const temporary = mkdtempSync(path.join(os.tmpdir(), "tui-contract-"));
// The hosts resolve their own libraries differently for code under node_modules.
const plugin = path.join(temporary, "node_modules", "contract");

beforeAll(async () => {
  const entry = ["server", "tui"].map((name) => path.join(import.meta.dirname, "tui-plugin", `${name}.ts`));
  await build({ ...pluginBundle, entry, outDir: plugin, config: false, silent: true, noExternal: [/^(zod|tinyclip)/] });
  const exports = { "./server": "./server.js", "./tui": "./tui.js" };
  writeFiles(plugin, { "package.json": JSON.stringify({ name: "contract", type: "module", exports }) });
});
afterAll(() => rmSync(temporary, { recursive: true }));

describe.skipIf(withoutTmux())("Tui", () => {
  onBothHosts("contract", (host) => {
    const world = useWorld(host, { plugins: [plugin] });
    const server = useServer(world);
    let project: Project, session: Session, tui: Terminal;

    async function open(cwd, sessionId) {
      const terminal = openTui(world, server, { cwd, sessionId, columns: 100, rows: 30 });
      await terminal.waitFor("ctrl+p");
      await terminal.type("/ech");
      await terminal.waitFor("Contract echo");
      await terminal.press("C-u");
      return terminal;
    }
    async function send(line, terminal = tui) {
      await terminal.type(line);
      await terminal.press("Enter");
    }
    async function expectResult(text, terminal = tui) {
      await terminal.waitFor(text);
      await terminal.press("Escape");
      await terminal.waitForGone("esc close");
    }

    beforeAll(async () => {
      project = world.project({ "a.txt": "a" });
      session = await server.session(project.dir);
      tui = await open(project.dir, session.id);
    });

    test("a command gets its text and the session, and costs no model turn", async () => {
      await send('/echo a  "b" $1 !`c`');
      await expectResult(`echo "a  \\"b\\" $1 !\`c\`" in ${session.id}`);
      expect(world.model.requests).toEqual([]);
      expect(await session.messages()).toEqual([]);
    });

    test("a command keeps its text when the keys come faster than the screen is drawn", async () => {
      await tui.type("/ech");
      await tui.waitFor("Contract echo");
      await tui.press("o fast\r");
      await expectResult('echo "fast"');
    });

    test("a command gets the text of a long paste, not its label", async () => {
      await tui.type("/echo see ");
      await tui.press("\x1b[200~one\rtwo\rthree\x1b[201~");
      await tui.waitFor("Pasted ~3 lines");
      await tui.press("Enter");
      await expectResult('echo "see one\\ntwo\\nthree"');
    });

    test("the picker groups, searches and can be dismissed", async () => {
      await send("/choose");
      expect(await tui.waitFor("leek")).toMatch(/Fruit.*apple.*Vegetables.*leek/s);
      await tui.type("lee");
      await tui.waitForGone("apple");
      await tui.press("Enter");
      await tui.waitFor("chose 2");
      await send("/choose");
      await tui.waitFor("leek");
      await tui.press("Escape");
      await tui.waitFor("chose undefined");
    });

    test("long text starts at its top, scrolls, and loses its escape codes", async () => {
      await send("/long");
      expect(await tui.waitFor("row 1.")).not.toMatch(/row 99\.|\[2J/);
      await tui.press("End");
      await expectResult("row 99.");
    });

    test("a panel draws Markdown, reads a line, copies, and fills the prompt box", async () => {
      await send("/panel");
      expect(await tui.waitFor("Some bold words")).toContain("c copy  i insert  r read  esc close");
      await tui.press("r");
      await tui.waitFor("Type here");
      await send("circle");
      await tui.waitFor("read circle");
      await tui.press("c");
      await expect.poll(() => tui.clipboard(), { timeout: 30_000 }).toBe("copied é");
      await tui.press("i");
      await tui.waitFor("panel closed");
      await tui.waitFor("second line");
      await tui.type("!");
      await tui.waitFor(/first line.*second line!/s);
      await tui.press("C-c");
      await tui.waitForGone("second line");
    });

    test("a failing handler and a bad input show their cause", async () => {
      await send("/fail");
      await tui.waitFor("The handler failed");
      await send("/misuse");
      await tui.waitFor(/refused "where": text/);
    });

    test("calls and events keep to their TUI and their project, in order", async () => {
      const otherProject = world.project({ "b.txt": "b" });
      const otherSession = await server.session(otherProject.dir);
      const [sibling, stranger] = await Promise.all([
        open(project.dir, session.id),
        open(otherProject.dir, otherSession.id),
      ]);
      await send("/count 12");
      await expectResult("counted 1,2,3,4,5,6,7,8,9,10,11,12.");
      await send("/count 2 all");
      await expectResult("counted 1,2.");
      await expectResult("counted 1,2.", sibling);
      await send("/count 1", stranger);
      await expectResult("counted 1.", stranger);
      await send("/where x", stranger);
      await expectResult(`${path.basename(otherProject.dir)} got x`, stranger);
      await send("/where y");
      await expectResult(`${path.basename(project.dir)} got y`);
      sibling.close();
      stranger.close();
    });

    test("a removed command goes to the model like any text", async () => {
      await send("/forget");
      await send("/long story");
      await until(() => world.model.requests.some(({ last }) => last.text.includes("/long story")));
    });
  });
});
