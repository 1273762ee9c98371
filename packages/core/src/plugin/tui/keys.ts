import type { CliRenderer, KeyEvent } from "@opentui/core";

/** A second Esc this soon after the one that closed a dialog was meant for the dialog too. */
const REPEAT_MS = 1000;

/** Sees each key before opencode does, and keeps from it those that `take` returns true for. */
export function interceptKeys(renderer: CliRenderer, take: (key: KeyEvent) => boolean): () => void {
  const listener = (key: KeyEvent): void => {
    if (!take(key)) return;
    key.preventDefault();
    key.stopPropagation();
  };
  renderer.keyInput.prependListener("keypress", listener);
  return () => void renderer.keyInput.off("keypress", listener);
}

/** Outside a dialog, Esc rejects an open permission prompt and interrupts a running turn. */
export function absorbRepeatedEscape(renderer: CliRenderer): void {
  const stop = interceptKeys(renderer, ({ name }) => {
    if (name === "escape") timer.refresh();
    else stop();
    return name === "escape";
  });
  const timer = setTimeout(stop, REPEAT_MS);
}
