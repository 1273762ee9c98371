import { defineTuiPlugin } from "opencode-plugin-core/plugin/tui";
import type { channel } from "./control/channel.ts";
import { runCommand } from "./control/command.ts";

const id = "opencode-advisor";

export default defineTuiPlugin({
  id,
  setup(tui) {
    const server = tui.connect<typeof channel>({ id });
    tui.command({
      name: "advisor",
      title: "Advisor: model, on, off, status",
      run: (text) => runCommand(tui, server, text),
    });
    // Without a model the tool is not offered, so nothing else would tell the user.
    server.call("hint", {}).then(
      (hint) => hint && tui.toast(hint),
      (error: Error) => tui.toast(error.message, "error"),
    );
  },
});
