import { openTui, until } from "testkit";
import { withoutTmux } from "testkit/vitest";
import { expect } from "vitest";

export const PROJECT = {
  "greet.py": "def greet():\n    pass\n\ndef main():\n    greet()\n",
  "greet.ts": "function greet() {}\nexport const start = () => greet();\n",
  ".opencode/oc-advisor.json": '{"advisorModel": "mock/senior"}',
};

/** Has the agent make the calls in one step, and gives their results. */
export async function callTools(world, session, calls, others = () => ({ text: "Senior advice" })) {
  world.model.script((request) => {
    if (request.model !== "fast") return others(request);
    return request.results.length ? { text: "Turn over" } : { calls };
  });
  await session.ask("Go");
  return world.model.requests.at(-1).results;
}

async function inTui({ world, server, dir, session }, use) {
  if (withoutTmux()) return;
  const tui = openTui(world, server, { cwd: dir, sessionId: session.id });
  await tui.waitFor("Turn over");
  await use(tui);
  tui.close();
}

/** Plugins load after the first frame, and a command's entry in the palette shows that its own has. */
async function sendCommand(tui, title, line) {
  await tui.press("C-p");
  await tui.waitFor("Commands");
  await tui.type(title.slice(0, -3));
  await tui.waitFor(title);
  await tui.press("Escape");
  await tui.waitForGone("Commands");
  // The prompt box gets the focus back a moment after the palette has gone, and keys typed before that are lost.
  await until(async () => {
    await tui.type("~");
    return tui.screen().includes("┃  ~");
  });
  await tui.press("C-u");
  await tui.waitForGone("┃  ~");
  await tui.type(line);
  await tui.waitFor(line);
  await tui.press("Enter");
}

/** What each plugin is installed for, with the parts that load late: TUI halves, workers and wasm files. */
export const MAIN_JOBS = {
  async "opencode-codemapper"({ world, session }) {
    const [result] = await callTools(world, session, [{ name: "expand", args: { symbol: "greet" } }]);
    const callers = JSON.parse(result).filter(({ kind }) => kind === "caller");
    expect(callers.map(({ caller }) => caller).sort()).toEqual(["main", "start"]);
  },

  async "opencode-ptc"(scene) {
    const { world, session } = scene;
    const code = 'const text: string = await tools.read({ filePath: "greet.py" }); return "length " + text.length';
    const [result] = await callTools(world, session, [{ name: "ptc_execute", args: { code } }]);
    expect(result).toContain(`length ${PROJECT["greet.py"].length}`);
    // On v1 the server half shows the progress.
    if (world.host === "v1") return;
    await inTui(scene, async (tui) => {
      const slow = { code: "await new Promise((done) => setTimeout(done, 100_000))" };
      const turn = callTools(world, session, [{ name: "ptc_execute", args: slow }]);
      await tui.waitFor(/Script, \d+ s/);
      await Promise.all([session.abort(), turn]);
    });
  },

  async "opencode-advisor"(scene) {
    const [result] = await callTools(scene.world, scene.session, [
      { name: "ask_advisor", args: { question: "Well?" } },
    ]);
    expect(result).toMatch(/^Senior advice/);
    await inTui(scene, async (tui) => {
      await sendCommand(tui, "Advisor: model", "/advisor status");
      await tui.waitFor("1 of 20 calls");
    });
  },

  async "opencode-btw"(scene) {
    scene.world.model.script(({ last }) => ({ text: last.text.includes("why") ? "Side answer" : "Turn over" }));
    await scene.session.ask("Go");
    await inTui(scene, async (tui) => {
      await sendCommand(tui, "Ask a side question", "/btw why");
      await tui.waitFor(/Side answer.*follow/is);
    });
    expect(JSON.stringify(await scene.session.messages())).not.toContain("Side answer");
  },
};
