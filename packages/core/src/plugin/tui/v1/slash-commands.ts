import type { TuiPluginApi } from "@opencode-ai/plugin/tui";
import type { PasteEvent } from "@opentui/core";
import type { Command } from "../tui.ts";
import { typedCommand } from "../typed-command.ts";
import { expandPastes } from "./pastes.ts";

const PASTES_KEPT = 20;

/** v1 sends "/name text" to the model, so the submit key is taken first whenever the prompt names a command. */
export function slashCommands(pluginId: string, api: TuiPluginApi): (command: Command) => () => void {
  const commands = new Map<string, Command>();
  let pastes: string[] = [];

  const remember = ({ bytes }: PasteEvent): void => {
    pastes = [...pastes, new TextDecoder().decode(bytes)].slice(-PASTES_KEPT);
  };
  api.renderer.keyInput.prependListener("paste", remember);
  api.lifecycle.onDispose(() => void api.renderer.keyInput.off("paste", remember));

  function submit(): boolean {
    const { name = "", rest = "" } = typedCommand(api.renderer) ?? {};
    const command = commands.get(name);
    if (!command) return false;
    const text = expandPastes(rest, pastes);
    if (text === undefined) {
      api.ui.toast({
        variant: "warning",
        message: `/${name} cannot read that paste. Paste it with the terminal's own key.`,
      });
      return true;
    }
    api.keymap.dispatchCommand("prompt.clear");
    command.run(text);
    return true;
  }

  const submitKeys: { key: unknown }[] = ["input.submit", "prompt.submit"].flatMap(api.tuiConfig.keybinds.get);
  api.keymap.registerLayer({ priority: 1000, bindings: submitKeys.map(({ key }) => ({ key, cmd: submit })) });

  return (command) => {
    const { name, title, alsoOnServer } = command;
    const slashName = alsoOnServer ? undefined : name;
    const entry = { name: `${pluginId}.${name}`, title, namespace: "palette", slashName, run: () => command.run("") };
    const unregister = api.keymap.registerLayer({ commands: [entry] });
    commands.set(name, command);
    return () => {
      commands.delete(name);
      unregister();
    };
  };
}
