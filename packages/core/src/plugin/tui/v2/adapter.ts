import type { Context } from "@opencode/plugin/tui/context";
import type { RGBA } from "@opentui/core";
import { asJson, type Notice, type Outcome, V2_RPC } from "../../channel/wire.ts";
import type { Adapter, Transport } from "../adapter.ts";
import { CALL_TIMEOUT_MS, unreachable } from "../connection.ts";
import type { Theme } from "../theme.ts";
import type { Command } from "../tui.ts";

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
    command: (command) => addCommand(pluginId, context, command),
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

function addCommand(pluginId: string, { keymap, ui }: Context, command: Command): () => void {
  const { name, title, alsoOnServer, replaces } = command;
  // Completion would list the name twice, so ours steps back while that list is open.
  const listedAlready = (): boolean => Boolean(alsoOnServer) && keymap.mode.current() === "autocomplete";
  // A layer lasts as long as the slot that made it, which is the only way to remove one.
  return ui.slot({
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
            slash: listedAlready() ? undefined : { name, arguments: true },
            run: (text = "") => command.run(text),
          },
        ],
      }));
      return null;
    },
  });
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
