import { defineTuiPlugin } from "opencode-plugin-core/plugin/tui";
import { PLUGIN_ID as id } from "./names.ts";
import { registerCommand } from "./tui/command.ts";

export default defineTuiPlugin({ id, setup: (tui) => registerCommand(tui, tui.connect({ id })) });
