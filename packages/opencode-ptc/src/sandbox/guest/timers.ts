import { ask } from "./bridge.ts";

type Callback = (...args: unknown[]) => void;

const callbacks = new Map<number, () => void>();
let count = 0;

const schedule =
  (repeat: boolean) =>
  (callback: Callback, ms = 0, ...args: unknown[]): number => {
    const id = ++count;
    callbacks.set(id, () => {
      if (repeat) ask("startTimer", id, ms);
      else callbacks.delete(id);
      callback(...args);
    });
    ask("startTimer", id, ms);
    return id;
  };

function cancel(id: number): void {
  if (callbacks.delete(id)) ask("cancelTimer", id);
}

export const fire = (id: number): void => callbacks.get(id)?.();

export const timers = {
  setTimeout: schedule(false),
  setInterval: schedule(true),
  clearTimeout: cancel,
  clearInterval: cancel,
  queueMicrotask: (callback: () => void): void => void Promise.resolve().then(callback),
};
