import type { Connection, Tui } from "opencode-plugin-core/plugin/tui";
import type { channel } from "../channel.ts";
import { COMMAND_TITLE, DEFAULT_COMMAND } from "../names.ts";
import { openThreadDialog } from "./thread-dialog.ts";

export type Server = Connection<typeof channel>;

export function registerCommand(tui: Tui, server: Server): void {
  const register = (name: string): (() => void) =>
    tui.command({
      name,
      title: COMMAND_TITLE,
      alsoOnServer: true,
      replaces: name === DEFAULT_COMMAND ? "session.aside" : undefined,
      run: (question) => run(name, question),
    });

  async function run(name: string, question: string): Promise<void> {
    const sessionId = tui.sessionId();
    if (!sessionId) {
      tui.toast("A side question needs a session to be beside. Open one first.", "warning");
      if (question) await tui.insertInPrompt(question);
      return;
    }
    const dialog = { tui, server, sessionId, title: `/${name}` };
    const threads = question ? [] : await server.call("threads", sessionId);
    if (!threads.length) return openThreadDialog(dialog, { exchanges: [] }, question);

    const choices = threads.map(({ id, title }) => ({ title, value: id, group: "Earlier" }));
    const id = await tui.pick({ title: "Side questions", choices: [{ title: "New question", value: "" }, ...choices] });
    if (id === undefined) return;
    openThreadDialog(dialog, id ? { id, exchanges: await server.call("exchanges", id) } : { exchanges: [] });
  }

  const unregister = register(DEFAULT_COMMAND);
  // Only the server half is given the options on both hosts. If it is missing, the first question says so.
  server.call("commandName", undefined).then(
    (name) => {
      if (name === DEFAULT_COMMAND) return;
      unregister();
      register(name);
    },
    () => {},
  );
}
