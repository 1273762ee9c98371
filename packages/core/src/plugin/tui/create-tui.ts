import { setTimeout as sleep } from "node:timers/promises";
import type { Adapter } from "./adapter.ts";
import { copy } from "./clipboard.ts";
import { connect } from "./connection.ts";
import { openPanel } from "./panel.ts";
import { printable } from "./printable.ts";
import { toastErrors } from "./toast-errors.ts";
import type { Tui } from "./tui.ts";

/** Both hosts give the focus back from a 1 ms timer, which runs before this one. */
const REFOCUS_MS = 10;

export function createTui(adapter: Adapter): Tui {
  const { renderer } = adapter;
  return {
    sessionId: adapter.sessionId,
    command: (command) =>
      adapter.command({ ...command, run: (text) => void toastErrors(adapter, () => command.run(text.trim())) }),
    pick: (picker) =>
      adapter.pick({
        ...picker,
        choices: picker.choices.map(({ title, description, group, value }) => ({
          title: printable(title),
          description: description && printable(description),
          group: group && printable(group),
          value,
        })),
      }),
    toast: (message, variant = "info") => adapter.toast(printable(message), variant),
    showText: (title, text) => new Promise((onClose) => openPanel(adapter, { title, onClose }).setBlocks([{ text }])),
    openPanel: (options) => openPanel(adapter, options),
    copy: (text) => copy(renderer, printable(text)),
    async insertInPrompt(text) {
      adapter.closeDialog();
      await sleep(REFOCUS_MS);
      const editor = renderer.currentFocusedEditor;
      editor?.insertText(printable(text));
      return Boolean(editor);
    },
    connect: (channel) => connect(adapter.transport(channel.id)),
  };
}
