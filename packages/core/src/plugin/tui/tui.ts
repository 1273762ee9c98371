import type { Channel } from "../channel/definition.ts";
import type { Connection } from "./connection.ts";
import type { Panel, PanelOptions } from "./panel.ts";

export interface Command {
  /** What follows the slash. */
  name: string;
  /** Its line in the command palette and in slash completion. */
  title: string;
  /** The server half has a command of this name for other clients, so completion lists it already. */
  alsoOnServer?: boolean;
  /** The id of a built-in v2 command to take the place of, key binding included. */
  replaces?: string;
  /** Gets the trimmed text after the name. What it throws is shown as a toast. */
  run(text: string): void | Promise<void>;
}

export interface Choice<Value> {
  title: string;
  value: Value;
  description?: string;
  /** The heading that it is listed under. */
  group?: string;
}

export interface Picker<Value> {
  title: string;
  choices: Choice<Value>[];
  current?: Value;
}

export type ToastVariant = "info" | "success" | "warning" | "error";

/** opencode's terminal interface, the same on v1 and v2. The plugin's options are the server half's to tell. */
export interface Tui {
  /** Adds a slash command that costs no model turn. Returns a function that removes it. */
  command(command: Command): () => void;
  /** The session on screen, if any. */
  sessionId(): string | undefined;
  /** A searchable list. Resolves with `undefined` when dismissed. */
  pick<Value>(picker: Picker<Value>): Promise<Value | undefined>;
  toast(message: string, variant?: ToastVariant): void;
  /** A scrollable dialog of plain text. Resolves when it closes. */
  showText(title: string, text: string): Promise<void>;
  /** A dialog with content and keys of the plugin's own. */
  openPanel(options: PanelOptions): Panel;
  copy(text: string): Promise<void>;
  /** Closes any dialog and types into the prompt box. Resolves with false when no prompt box is on screen. */
  insertInPrompt(text: string): Promise<boolean>;
  /** Reaches the server half that serves the project on screen. Pass the id alone to leave the schemas unloaded. */
  connect<C extends Channel>(channel: C | Pick<Channel, "id">): Connection<C>;
}
