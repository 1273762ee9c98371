import type { Context } from "@opencode/plugin/tui/context";
import type { RGBA } from "@opentui/core";
import { asJson, type Notice, type Outcome, V2_RPC } from "../../channel/wire.ts";
import type { Adapter, Transport } from "../adapter.ts";
import { CALL_TIMEOUT_MS, unreachable } from "../connection.ts";
import { interceptKeys } from "../keys.ts";
import type { Theme } from "../theme.ts";
import type { Command } from "../tui.ts";
import { typedCommand } from "../typed-command.ts";

export function v2Adapter(pluginId: string, context: Context, unloaded: AbortSignal): Adapter {
  const { dialog, router, toast } = context.ui;
  const sessionId = (): string | undefined => {
    const route = router.current();
    return route.type === "session" ? route.sessionID : undefined;
  };
  const location = (): { directory: string } =>
    context.data.session.get(sessionId() ?? "")?.location ?? context.location ?? context.data.location.default();

  function transport(channelId: string): Transport {
    const rpc = context.client.rpc({ id: channelId, ...V2_RPC });
    return {
      directory: () => location().directory,
      listen: (listener) => rpc.events.on("notice", ({ data }) => listener(data as Notice), { signal: unloaded }),
      call: (call) =>
        rpc.call(asJson(call), { location: location(), signal: AbortSignal.timeout(CALL_TIMEOUT_MS) }).then(
          (outcome) => outcome as Outcome,
          (error: Error) => unreachable(channelId, error.message),
        ),
    };
  }

  return {
    renderer: context.renderer,
    theme: () => toTheme(context.theme.surface("dialog")),
    sessionId,
    command: (command) => addCommand(pluginId, context, command, unloaded),
    pick: ({ title, choices, current }) =>
      dialog.select({
        title,
        current,
        options: choices.map(({ group, ...choice }) => ({ ...choice, category: group })),
      }),
    toast: (message, variant) => toast.show({ message, variant }),
    showDialog(content, onClose) {
      dialog.show(() => content, onClose);
      dialog.set({ size: "large", centered: true });
    },
    closeDialog: () => dialog.clear(),
    dialogRows: (screenRows) => Math.floor(screenRows * 0.85) - 1,
    transport,
  };
}

function addCommand(
  pluginId: string,
  { keymap, ui, renderer }: Context,
  command: Command,
  unloaded: AbortSignal,
): () => void {
  const { name, title, alsoOnServer, replaces } = command;
  const completing = (): boolean => keymap.mode.current() === "autocomplete";
  // Enter would complete a name that is whole already. In a busy TUI the list lags, and the text after it is lost too.
  const releaseEnter = interceptKeys(renderer, (key) => {
    const typed = key.name === "return" && !key.shift && !key.ctrl && !key.meta ? typedCommand(renderer) : undefined;
    if (typed?.name !== name) return false;
    // Only the host can resolve a mention or a paste.
    if (typed.rest && (!completing() || /[@[]/.test(typed.rest))) return false;
    keymap.dispatch("prompt.autocomplete.hide");
    keymap.dispatch("prompt.clear");
    command.run(typed.rest);
    return true;
  });
  unloaded.addEventListener("abort", releaseEnter);
  // A layer lasts as long as the slot that made it, which is the only way to remove one.
  const removeSlot = ui.slot({
    append: "app",
    render() {
      keymap.layer(() => ({
        mode: "global",
        priority: 1,
        commands: [
          {
            id: replaces ?? `${pluginId}.${name}`,
            title,
            palette: true,
            // Completion would list the name twice, so ours steps back while that list is open.
            slash: alsoOnServer && completing() ? undefined : { name, arguments: true },
            run: (text = "") => command.run(text),
          },
        ],
      }));
      return null;
    },
  });
  return () => {
    releaseEnter();
    removeSlot();
  };
}

/** The SDK leaves the theme's type to a package of its own. */
interface Surface extends Pick<Theme, "markdown" | "syntax"> {
  hue: { interactive: Record<200, RGBA> };
  text: { base: RGBA; muted: RGBA; feedback: Record<"success" | "warning" | "error", { base: RGBA }> };
}

function toTheme({ text, hue, markdown, syntax }: Surface): Theme {
  const { success, warning, error } = text.feedback;
  const tones = { success: success.base, warning: warning.base, error: error.base };
  return { text: text.base, muted: text.muted, accent: hue.interactive[200], ...tones, markdown, syntax };
}
