import type { Context } from "@opencode/plugin/tui/context";
import type { TuiPluginApi } from "@opencode-ai/plugin/tui";
import { runningHostTooOld } from "../../oldest-hosts.ts";
import { createTui } from "./create-tui.ts";
import type { Tui } from "./tui.ts";
import { v1Adapter } from "./v1/adapter.ts";
import { v2Adapter } from "./v2/adapter.ts";

export type { Connection } from "./connection.ts";
export type { Panel, PanelKey, PanelOptions } from "./panel.ts";
export type { Block } from "./panel-view.ts";
export type { Choice, Command, Picker, ToastVariant, Tui } from "./tui.ts";

export interface TuiPlugin {
  id: string;
  setup(tui: Tui): void | Promise<void>;
}

export interface TuiModule {
  id: string;
  tui(api: TuiPluginApi): Promise<void>;
  setup(context: Context): Promise<() => void>;
}

/** The default export of a package's `./tui` entry. v1 calls its `tui`, v2 its `setup`. */
export function defineTuiPlugin({ id, setup }: TuiPlugin): TuiModule {
  // The server half tells the user.
  if (runningHostTooOld(id)) return { id, tui: async () => {}, setup: async () => () => {} };
  return {
    id,
    tui: async (api) => setup(createTui(v1Adapter(id, api))),
    async setup(context) {
      const unloaded = new AbortController();
      await setup(createTui(v2Adapter(id, context, unloaded.signal)));
      return () => unloaded.abort();
    },
  };
}
