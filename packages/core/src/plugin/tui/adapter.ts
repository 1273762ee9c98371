import type { CliRenderer, Renderable } from "@opentui/core";
import type { Call, Notice, Outcome } from "../channel/wire.ts";
import type { Theme } from "./theme.ts";
import type { Command, Picker, ToastVariant } from "./tui.ts";

export interface Transport {
  /** The project folder that calls go to. */
  directory(): string | undefined;
  call(call: Call): Promise<Outcome>;
  listen(listener: (notice: Notice) => void): () => void;
}

/** The part of `Tui` that differs between v1 and v2. */
export interface Adapter {
  renderer: CliRenderer;
  theme(): Theme;
  sessionId(): string | undefined;
  command(command: Command): () => void;
  pick<Value>(picker: Picker<Value>): Promise<Value | undefined>;
  toast(message: string, variant: ToastVariant): void;
  showDialog(content: Renderable, onClose: () => void): void;
  closeDialog(): void;
  /** The rows that a dialog's content may take on a screen of this height. */
  dialogRows(screenRows: number): number;
  transport(channelId: string): Transport;
}
