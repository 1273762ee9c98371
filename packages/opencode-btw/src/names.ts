export const PLUGIN_ID = "opencode-btw";
export const DEFAULT_COMMAND = "btw";
export const COMMAND_TITLE = "Ask a side question";
