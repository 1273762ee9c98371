import { defineTuiPlugin } from "opencode-plugin-core/plugin/tui";
import { channel } from "./channel.ts";
import { registerCommand } from "./tui/command.ts";

export default defineTuiPlugin({ id: channel.id, setup: (tui) => registerCommand(tui, tui.connect(channel)) });
