import { expect, test } from "vitest";
import { Recent } from "./recent.ts";

test("keeps a session that waits for its subagents, and stays bounded whatever the sessions do", () => {
  const recent = new Recent();
  const waiting = { calls: [{ name: "task", input: {} }] };
  recent.set("main", waiting);
  for (let n = 0; n < 20; n++) recent.set(`subagent ${n}`, { calls: [] });
  expect([recent.has("main"), recent.has("subagent 19"), recent.size]).toEqual([true, true, 8]);
  for (let n = 0; n < 20; n++) recent.set(`aborted ${n}`, waiting);
  expect([recent.has("main"), recent.has("aborted 19"), recent.size]).toEqual([false, true, 8]);
});

test("takes no late word of an earlier step for the end of this one", () => {
  const recent = new Recent().set("main", { started: 10, calls: [], current: true });
  recent.endStep("main", 9);
  expect(recent.get("main").current).toBe(true);
  recent.endStep("main", 10);
  expect(recent.get("main").current).toBe(false);
});
