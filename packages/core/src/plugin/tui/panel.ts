import type { KeyEvent } from "@opentui/core";
import type { Adapter } from "./adapter.ts";
import { absorbRepeatedEscape, interceptKeys } from "./keys.ts";
import { type Block, type Hint, PanelView } from "./panel-view.ts";
import type { Tone } from "./theme.ts";
import { toastErrors } from "./toast-errors.ts";

export interface PanelKey {
  /** One letter. */
  key: string;
  label: string;
  run(): void | Promise<void>;
}

export interface PanelOptions {
  title: string;
  /** Called once, however the panel closes. */
  onClose?(): void;
}

/** A dialog in the host's theme that scrolls, lists its keys, and lets no key through to the session behind it. */
export interface Panel {
  setBlocks(blocks: Block[]): void;
  setKeys(keys: PanelKey[]): void;
  /** A few words beside the title. */
  setStatus(text: string, tone?: Tone): void;
  /** Reads a line below the content. Resolves with `undefined` on Esc. */
  readLine(placeholder: string): Promise<string | undefined>;
  close(): void;
}

export function openPanel(adapter: Adapter, options: PanelOptions): Panel {
  const { renderer } = adapter;
  const view = new PanelView(renderer, adapter.theme(), options.title);
  const { body, input } = view;
  let open = true;
  let keys: PanelKey[] = [];
  let endLine: ((line?: string) => void) | undefined;

  const arrows: Record<string, () => void> = {
    up: () => body.scrollBy(-1),
    down: () => body.scrollBy(1),
    pageup: () => body.scrollBy(1 - body.box.height),
    pagedown: () => body.scrollBy(body.box.height - 1),
  };
  const scrolling: Record<string, (() => void) | undefined> = {
    ...arrows,
    k: arrows.up,
    j: arrows.down,
    home: () => body.scrollBy(-body.box.scrollHeight),
    end: () => body.seek("end"),
  };

  const whileOpen =
    <Args extends unknown[]>(action: (...args: Args) => void) =>
    (...args: Args): void =>
      open ? action(...args) : undefined;
  const close = whileOpen(adapter.closeDialog);
  const layOut = whileOpen(() => {
    const own: Hint[] = endLine ? [["enter", "send"]] : keys.map(({ key, label }) => [key, label]);
    const scroll: Hint[] = body.box.visible ? [["↑↓", "scroll"]] : [];
    view.setHints([...scroll, ...own, ["esc", endLine ? "cancel" : "close"]]);
    view.root.maxHeight = adapter.dialogRows(renderer.height);
  });

  function press(key: KeyEvent): void {
    const { name, ctrl, meta } = key;
    if (name === "escape" || (ctrl && name === "c")) {
      if (endLine) endLine();
      else close();
    } else if (endLine) {
      if (name === "return" || name === "kpenter") endLine(input.plainText.trim() || undefined);
      else if (arrows[name]) arrows[name]();
      else input.handleKeyPress(key);
    } else if (!ctrl && !meta) {
      const action = keys.find((own) => own.key === name)?.run ?? scrolling[name];
      void toastErrors(adapter, () => action?.());
    }
  }

  adapter.showDialog(view.root, () => {
    if (!open) return;
    open = false;
    releaseKeys();
    absorbRepeatedEscape(renderer);
    renderer.off("resize", layOut);
    endLine?.();
    options.onClose?.();
  });
  const releaseKeys = interceptKeys(renderer, (key) => {
    press(key);
    return true;
  });
  renderer.on("resize", layOut);
  layOut();

  return {
    close,
    setBlocks: whileOpen((blocks) => {
      view.setBlocks(blocks);
      layOut();
    }),
    setStatus: whileOpen((text, tone = "muted") => view.setStatus(text, tone)),
    setKeys(next) {
      keys = next;
      layOut();
    },
    readLine: (placeholder) =>
      new Promise((resolve) => {
        if (!open) return resolve(undefined);
        endLine = (line) => {
          endLine = undefined;
          view.hideInput();
          layOut();
          resolve(line);
        };
        view.showInput(placeholder);
        layOut();
      }),
  };
}
