import { defineTuiPlugin } from "opencode-plugin-core/plugin/tui";
import { channel } from "./progress/channel.ts";

export default defineTuiPlugin({
  id: "opencode-ptc",
  setup(tui) {
    tui.connect(channel).on("progress", ({ sessionId, text }) => {
      if (sessionId === tui.sessionId()) tui.toast(text);
    });
  },
});
