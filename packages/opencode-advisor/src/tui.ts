import { defineTuiPlugin } from "opencode-plugin-core/plugin/tui";
import { channel } from "./control/channel.ts";
import { runCommand } from "./control/command.ts";

export default defineTuiPlugin({
  id: "opencode-advisor",
  setup(tui) {
    const server = tui.connect(channel);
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
