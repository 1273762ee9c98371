import { type Host, serveChannel, type ToolCall } from "opencode-plugin-core/plugin";
import { channel } from "./channel.ts";

const EVERY_MS = 1000;

/** Reports `describe()` once a second, until the function that it returns is called. */
export type ShowProgress = (call: ToolCall, describe: () => string) => () => void;

/** Neither TUI draws the progress of a plugin's tool, so it is a toast. A quick script raises none. */
export function progressFor(host: Host): ShowProgress {
  const toast = toaster(host);
  return (call, describe) => {
    let isShown = false;
    const show = (): void => {
      isShown = true;
      toast(call, describe()).catch(() => {});
    };
    const timer = setInterval(show, EVERY_MS);
    return () => {
      clearInterval(timer);
      // The last toast lingers, so it must not speak of a call that is over.
      if (isShown) show();
    };
  };
}

function toaster(host: Host): (call: ToolCall, text: string) => Promise<unknown> {
  const { native } = host;
  // v1 loads a plugin's TUI half only if tui.json lists it too, but it lets the server raise a toast.
  if (native.version === 1)
    return (_, message) =>
      native.input.client.tui.showToast({ body: { message, variant: "info", duration: EVERY_MS * 1.5 } });
  const emitter = serveChannel(host, channel, {});
  return async ({ sessionId }, text) => (await emitter).emit("progress", { sessionId, text });
}
