import type { TuiPluginApi, TuiThemeCurrent } from "@opencode-ai/plugin/tui";
import type { Adapter } from "../adapter.ts";
import type { Theme } from "../theme.ts";
import { slashCommands } from "./slash-commands.ts";
import { v1Transport } from "./transport.ts";

export function v1Adapter(pluginId: string, api: TuiPluginApi): Adapter {
  const { dialog } = api.ui;
  const sessionId = (): string | undefined => {
    const route = api.route.current;
    return route.name === "session" ? (route.params?.sessionID as string) : undefined;
  };
  const directory = (): string | undefined =>
    api.state.session.get(sessionId() ?? "")?.directory || api.state.path.directory || undefined;

  return {
    renderer: api.renderer,
    theme: () => toTheme(api.theme.current),
    sessionId,
    command: slashCommands(pluginId, api),
    pick: ({ title, choices, current }) =>
      new Promise((resolve) => {
        const onSelect = ({ value }: { value: typeof current }): void => {
          resolve(value);
          dialog.clear();
        };
        const options = choices.map(({ group, ...choice }) => ({ ...choice, category: group }));
        dialog.replace(
          () => api.ui.DialogSelect({ title, current, options, onSelect }),
          () => resolve(undefined),
        );
      }),
    toast: (message, variant) => api.ui.toast({ message, variant }),
    showDialog(content, onClose) {
      dialog.replace(() => content, onClose);
      dialog.setSize("large");
    },
    closeDialog: () => dialog.clear(),
    // v1 starts every dialog a quarter of the way down.
    dialogRows: (screenRows) => Math.floor(screenRows * 0.75) - 2,
    transport: (channelId) => v1Transport(api, channelId, directory),
  };
}

function toTheme(colors: TuiThemeCurrent): Theme {
  return {
    text: colors.text,
    muted: colors.textMuted,
    accent: colors.primary,
    success: colors.success,
    warning: colors.warning,
    error: colors.error,
    markdown: {
      heading: colors.markdownHeading,
      strong: colors.markdownStrong,
      emphasis: colors.markdownEmph,
      code: colors.markdownCode,
      link: colors.markdownLink,
      listItem: colors.markdownListItem,
      blockQuote: colors.markdownBlockQuote,
    },
    syntax: {
      comment: colors.syntaxComment,
      keyword: colors.syntaxKeyword,
      function: colors.syntaxFunction,
      string: colors.syntaxString,
      number: colors.syntaxNumber,
      type: colors.syntaxType,
      operator: colors.syntaxOperator,
    },
  };
}
