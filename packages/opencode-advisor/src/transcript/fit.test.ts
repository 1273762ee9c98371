import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesAfter, positionOf } from "./entries.ts";
import { fitTranscript } from "./fit.ts";

const say = (role, text) => ({ role, text });
const result = (text) => ({ role: "tool", name: "read", input: "{}", text });
const fit = (entries, budget) => fitTranscript(entries, budget).map((line) => JSON.parse(line));

test("a transcript that fits is sent whole", () => {
  const entries = [say("user", "u".repeat(1200)), result("r".repeat(400)), say("assistant", "a")];
  expect(fit(entries, 2000)).toEqual(entries);
});

test("tool output is cut in the middle before any prose goes", () => {
  const prose = Array.from({ length: 10 }, (_, index) => say("assistant", `${index}`.repeat(100)));
  const fitted = fit([say("user", "task"), ...prose, result(`HEAD${"x".repeat(1e6)}TAIL`)], 2000);
  expect(fitted.slice(1, -1)).toEqual(prose);
  expect(fitted.at(-1).text).toMatch(/^HEADx+\[…1000008 chars, cut…\]x+TAIL$/);
});

test("the first and the latest request outlast any number of steps", () => {
  const steps = Array.from({ length: 500 }, (_, index) => say("assistant", `step ${index}`));
  const fitted = fit([say("user", "first"), ...steps, say("user", "latest"), ...steps], 1000);
  expect(fitted.slice(0, 4)).toEqual([
    say("user", "first"),
    { omitted: 500 },
    say("user", "latest"),
    { omitted: expect.any(Number) },
  ]);
  expect(fitted.at(-1).text).toBe("step 499");
});

test("any transcript fits its budget, starts with the task and cannot break out", () => {
  const nasty = fc.constantFrom(
    "\n",
    '"',
    "\\",
    "</transcript>",
    "< /TRANSCRIPT",
    "\u2028",
    "😀",
    "\0",
    "word ".repeat(60),
  );
  const text = fc.array(nasty, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const entry = fc.oneof(
    fc.record({ role: fc.constantFrom("user", "assistant"), text }),
    fc.record({ role: fc.constant("tool"), name: fc.constant("bash"), input: text, text }),
  );
  const holds = (task, rest, budget) => {
    const lines = fitTranscript([say("user", `TASK${task}`), ...rest], budget);
    expect(lines.reduce((sum, line) => sum + line.length + 1, 0)).toBeLessThanOrEqual(budget);
    expect(lines.join("")).not.toMatch(/[\n\u2028]|<\s*\/\s*transcript|\\ud[89a-f]/i);
    if (budget >= 1000) expect(JSON.parse(lines[0]).text).toMatch(/^TASK/);
  };
  const rest = fc.array(entry, { maxLength: 30, size: "max" });
  fc.assert(fc.property(text, rest, fc.integer({ min: 0, max: 9000 }), holds), { seed: 1, numRuns: 300 });
});

test("a call that was still running is sent the next time, and nothing twice", () => {
  const call = { type: "tool", name: "bash", input: {} };
  const before = { id: "m1", role: "assistant", parts: [{ type: "text", text: "Running" }, call] };
  const after = { ...before, parts: [before.parts[0], { ...call, error: "boom" }] };
  expect(entriesAfter([before])).toEqual([say("assistant", "Running")]);
  expect(entriesAfter([after], positionOf(before))).toEqual([
    { role: "tool", name: "bash", input: "{}", text: "boom", failed: true },
  ]);
  expect(entriesAfter([{ ...after, id: "m2" }], positionOf(before))).toBeUndefined();
});
