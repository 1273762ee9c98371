import { expect, test, vi } from "vitest";
import { indexingProgress } from "./progress.ts";

test("is silent for a quick index, and clears its line after a slow one", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const written: string[] = [];
  const progress = indexingProgress({ isTTY: true, write: (text) => written.push(text) });
  progress(1, 3);
  vi.advanceTimersByTime(1500);
  progress(2, 3);
  progress(3, 3);
  expect(written).toEqual(["\rIndexing 2 of 3 files", "\r\x1b[K"]);
});
