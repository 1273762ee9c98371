import { hasTmux, openTui, type Terminal } from "testkit";
import { type Benchmark, interleaved, ms, type Row, times } from "../benchmark.ts";
import { BUSY, newQuestion, onEachHost, type Stage } from "./stage.ts";

const SIZES = [
  { messages: 20, limitMs: 150, rounds: 15 },
  { messages: 2000, limitMs: 1000, rounds: 5 },
];

const HUGE = 20_000;

export const latency: Benchmark = {
  name: "latency",
  run: (report) =>
    onEachHost(async (stage) => {
      if (!hasTmux) throw new Error("This benchmark types into the TUI, so it needs tmux.");
      for (const size of SIZES) await measure(stage, size, report);
      await measureHuge(stage, report);
    }),
};

async function measure(stage: Stage, size: (typeof SIZES)[number], report: (row: Row) => void): Promise<void> {
  const { world, server, dir, requestFor, untilRequest } = stage;
  const session = await stage.seed(size.messages);
  await stage.keepBusy(session);

  async function byEnter(tui: Terminal): Promise<number> {
    const question = newQuestion();
    await tui.type(`/btw ${question}`);
    await tui.waitFor(question);
    const start = performance.now();
    await tui.press("Enter");
    const { at } = await requestFor(question);
    await tui.waitFor("f follow up");
    await tui.press("Escape");
    await tui.waitForGone("esc close");
    return at - start;
  }

  const empty = await server.session(dir);
  const overApi = {
    bare: () => untilRequest(empty.ask),
    command: () => untilRequest((question) => session.command("btw", question)),
    fork: () =>
      untilRequest(async (question) => {
        const { id } = await server.call<{ id: string }>(dir, "POST", `/session/${session.id}/fork`, {});
        await server.open(dir, id).ask(question);
      }),
  };
  await interleaved(1, overApi);
  const { bare, command, fork } = await interleaved(size.rounds, overApi);

  const tui = openTui(world, server, { cwd: dir, sessionId: session.id });
  await tui.waitFor(BUSY);
  await tui.press("C-p");
  await tui.waitFor("Commands");
  await tui.type("side q");
  await tui.waitFor("Ask a side question");
  await tui.press("Escape");
  await tui.waitForGone("Commands");
  const { enter } = await interleaved(size.rounds, { enter: () => byEnter(tui) });
  tui.close();

  const where = `${world.host}, busy, ${size.messages} messages`;
  report({
    measure: `From Enter in the TUI to the model request (${where})`,
    ours: ms(enter),
    target: `under ${ms(size.limitMs)}`,
    met: enter < size.limitMs,
  });
  report({
    measure: `From the API call to the model request (${where})`,
    ours: ms(command),
    baseline: `forking the session: ${ms(fork)} (a prompt to a short, open session: ${ms(bare)})`,
    result: times(fork / command),
    target: "2x",
    met: fork / command >= 2,
  });
}

async function measureHuge(stage: Stage, report: (row: Row) => void): Promise<void> {
  const session = await stage.seed(HUGE);
  const start = performance.now();
  const main = (await stage.keepBusy(session)).at - start;
  const { command } = await interleaved(3, {
    command: () => stage.untilRequest((question) => session.command("btw", question)),
  });
  report({
    measure: `From the API call to the model request (${stage.world.host}, busy, ${HUGE} messages)`,
    ours: ms(command),
    baseline: `the main session's own prompt: ${ms(main)}`,
  });
}
