import { defineTuiPlugin } from "../../src/plugin/tui/index.ts";
import { channel } from "./channel.ts";

export default defineTuiPlugin({
  id: "contract",
  setup(tui) {
    const server = tui.connect(channel);
    const show = (text) => tui.showText("Result", text);
    let counted = [];
    server.on("counted", ({ n, last }) => {
      counted.push(n);
      if (!last) return;
      show(`counted ${counted.join(",")}.`);
      counted = [];
    });

    const commands = {
      echo: (text) => show(`echo ${JSON.stringify(text)} in ${tui.sessionId()}`),
      where: async (text) => show(await server.call("where", { text })),
      fail: () => server.call("fail", undefined),
      misuse: () => server.call("where", { text: 7 }),
      count: (text) => server.call("count", { to: Number.parseInt(text, 10), everyone: text.endsWith("all") }),
      long: () => show(Array.from({ length: 99 }, (_, n) => `\x1b[2Jrow ${n + 1}.`).join("\n")),
      async choose() {
        const choices = [
          { title: "apple", value: 1, group: "Fruit" },
          { title: "leek", value: 2, group: "Vegetables" },
        ];
        tui.toast(`chose ${await tui.pick({ title: "Food", choices })}`);
      },
      panel() {
        const panel = tui.openPanel({ title: "Panel", onClose: () => tui.toast("panel closed") });
        panel.setBlocks([{ markdown: "Some **bold** words" }]);
        panel.setKeys([
          { key: "c", label: "copy", run: () => tui.copy("copied é") },
          { key: "i", label: "insert", run: () => tui.insertInPrompt("first line\nsecond line") },
          { key: "r", label: "read", run: async () => panel.setStatus(`read ${await panel.readLine("Type here")}`) },
        ]);
      },
      forget: () => removers.long(),
    };
    const removers = Object.fromEntries(
      Object.entries(commands).map(([name, run]) => [name, tui.command({ name, title: `Contract ${name}`, run })]),
    );
  },
});
