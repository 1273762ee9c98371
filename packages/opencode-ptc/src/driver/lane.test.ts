import { expect, test, vi } from "vitest";
import { Lane } from "./lane.ts";
import { registry } from "./stand-in.ts";

test("a host that does not take the stand-in is named as the cause, and its session is removed", async () => {
  const sessions = { run: () => Promise.reject(new Error("Model unavailable")), remove: vi.fn(async () => {}) };
  await expect(Lane.open(sessions, { id: "child" })).rejects.toThrow(
    "This opencode cannot run a script's calls: Model unavailable. Call the tools directly.",
  );
  expect(sessions.remove).toHaveBeenCalledWith("child");
  expect(registry.expected.size).toBe(0);
});
