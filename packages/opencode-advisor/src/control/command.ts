import type { Connection, Tui } from "opencode-plugin-core/plugin/tui";
import type { channel } from "./channel.ts";

type Server = Connection<typeof channel>;

export async function runCommand(tui: Tui, server: Server, text: string): Promise<void> {
  const word = text.toLowerCase();
  if (word === "status") return tui.showText("Advisor", await server.call("status", { sessionId: tui.sessionId() }));
  if (word === "on" || word === "off") return tui.toast(await server.call("enable", word === "on"), "success");
  if (text && !text.includes("/")) throw new Error(`/advisor takes provider/model, on, off or status, not "${text}".`);
  const model = text || (await pickModel(tui, server));
  if (model) tui.toast(await server.call("choose", model), "success");
}

async function pickModel(tui: Tui, server: Server): Promise<string | undefined> {
  const { models, primary } = await server.call("models", {});
  if (!models.length) throw new Error("opencode has no models. Sign in to a provider first.");
  const choices = models.map(({ model, name, providerName }) => ({ title: name, value: model, group: providerName }));
  return tui.pick({ title: "Advisor model", choices, current: primary });
}
