import fc from "fast-check";
import { expect, test } from "vitest";
import { parseReply } from "./reply.ts";

test("reads any well-formed answer: bare, fenced or among prose", () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('say "verdict": SHIP', "```js\nx\n```", "} {"));
  const finding = fc.record({
    severity: fc.constantFrom("critical", "low"),
    title: text,
    body: text,
    recommendation: text,
  });
  const answer = fc.record({
    verdict: fc.constantFrom("SHIP", "FIX FIRST"),
    summary: text,
    findings: fc.array(finding),
  });
  const frame = fc.constantFrom(
    ["", ""],
    ["See `if (a) { b }`:\n```json\r\n", "\r\n```\nUse {x}."],
    ["Result: ", " Done."],
  );
  fc.assert(
    fc.property(answer, frame, (reply, [before, after]) => {
      expect(parseReply(before + JSON.stringify(reply, null, 2) + after)).toEqual({ reply });
    }),
    { seed: 1 },
  );
});

test("no cut-off answer gives a verdict", () => {
  const whole = JSON.stringify({ verdict: "SHIP", findings: [{ severity: "low", title: "t" }], summary: "s" });
  for (let length = 0; length < whole.length; length++)
    expect(parseReply(whole.slice(0, length))).toHaveProperty("problem");
});

test("accepts other spellings of a verdict, a severity and a line", () => {
  const findings = [{ severity: "High", title: "t", lineStart: "4", lineEnd: null, file: null }];
  expect(parseReply(JSON.stringify({ verdict: "fix_first", findings }))).toMatchObject({
    reply: { verdict: "FIX FIRST", findings: [{ severity: "high", lineStart: 4, lineEnd: undefined }] },
  });
});

test.each([
  ['```json\n{"verdict": "SHIP", "findings": []}\n```\nNo: {"verdict": "FIX FIRST", "findings": []}', "2 verdicts"],
  ['{"verdict": "DO NOT SHIP", "findings": []}', "verdict"],
  ['{"verdict": "SHIP"}', "findings"],
])("refuses %s", (text, problem) => {
  expect(parseReply(text)).toEqual({ problem: expect.stringContaining(problem) });
});
