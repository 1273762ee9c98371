import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFold, resultOf } from "../fold.ts";
import { readLines } from "../read-lines.ts";
import { decodeLine } from "./decode-line.ts";

const runs = { seed: 7, numRuns: 150 };
const line = (type, part) => JSON.stringify({ type, sessionID: "ses_1", part });
const finish = (reason, input = 1) => line("step_finish", { reason, tokens: { input, cache: { read: 2 } }, cost: 0.5 });
const said = (text) => [line("step_start"), line("text", { text }), finish("stop")];
const error = (detail) => JSON.stringify({ type: "error", error: detail });

async function fold(output: string, cuts: number[] = []) {
  const bytes = Buffer.from(output);
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const stream = Readable.from(
    edges.slice(1).map((end, index) => bytes.subarray(edges[index], end)),
    { objectMode: false },
  );
  const { add, progress } = createFold();
  readLines(stream, (text) => decodeLine(text).forEach(add));
  await finished(stream);
  return resultOf(progress, "It ended early.");
}

const words = fc.string({
  unit: fc.oneof(fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), fc.constantFrom("\u2028", "\n", "\r")),
});
const noise = fc.oneof(
  fc.string(),
  fc.json(),
  fc.jsonValue().map((part) => line("reasoning", part)),
);

test("the result is the same wherever the bytes are cut and whatever lies between the events", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(words, noise, fc.nat(1e6)), { minLength: 1 }),
      fc.array(fc.nat()),
      fc.constantFrom("\n", "\r\n"),
      async (steps, cuts, newline) => {
        const lines = steps.flatMap(([text, junk, input]) => [
          junk,
          line("step_start"),
          line("text", { text: `>${text}` }),
          finish("stop", input),
        ]);
        expect(await fold(lines.join(newline), cuts)).toMatchObject({
          status: "completed",
          sessionId: "ses_1",
          text: steps.map(([text]) => `>${text}`).join("\n\n"),
          finalText: `>${steps.at(-1)[0]}`,
          tokens: { input: steps.reduce((sum, step) => sum + step[2], 0), cacheRead: 2 * steps.length },
          cost: steps.length / 2,
        });
      },
    ),
    runs,
  ));

test("a known event with fields of any type leaves the result well formed", () => {
  const any = fc.jsonValue();
  const part = fc.oneof(any, fc.record({ text: any, state: any, tokens: any, cost: any, reason: any }));
  const type = fc.constantFrom("step_start", "step_finish", "text", "tool_use", "error", "constructor");
  return fc.assert(
    fc.asyncProperty(fc.array(fc.record({ type, part, error: any, sessionID: any })), async (events) => {
      const result = await fold(events.map((event) => JSON.stringify(event)).join("\n"));
      expect(result.text).toBeTypeOf("string");
      expect([result.cost, ...Object.values(result.tokens)].some(Number.isNaN)).toBe(false);
      expect(result.status === "completed" || result.error.message.length > 0).toBe(true);
    }),
    runs,
  );
});

test("output that stops anywhere before its last event is never a success", () => {
  const call = line("tool_use", { id: "1", tool: "read", state: { status: "completed" } });
  const output = [line("step_start"), call, finish("stop"), ...said("Done")].join("\n");
  return fc.assert(
    fc.asyncProperty(fc.nat(output.length - 1), async (length) => {
      expect(await fold(output.slice(0, length))).toMatchObject({
        status: "failed",
        error: { message: "It ended early." },
      });
    }),
    runs,
  );
});

test("a 20 MB line arrives whole", async () => {
  const cuts = Array.from({ length: 2500 }, (_, index) => index * 8191);
  expect((await fold(said("é".repeat(1e7)).join("\n"), cuts)).text).toHaveLength(1e7);
});

test("calls that reuse an id in a later step are all kept", async () => {
  const step = (key) => [
    line("step_start"),
    line("tool_use", { [key]: "0", tool: key, state: { status: "error", error: "No" } }),
  ];
  expect((await fold([...step("callID"), ...step("id")].join("\n"))).toolCalls).toEqual([
    { id: "0", tool: "callID", input: {}, status: "failed", error: "No" },
    { id: "0", tool: "id", input: {}, status: "failed", error: "No" },
  ]);
});

test.each([
  ["an error after the answer", [...said("Hi"), error({ type: "unknown", message: "Broke" })], "failed"],
  ["an error before the answer", [error({ name: "UnknownError" }), ...said("Hi")], "failed"],
  ["an overflow that compaction cured", [error({ name: "ContextOverflowError" }), ...said("Hi")], "completed"],
  ["an answer cut at the output limit", [line("text", { text: "Hi" }), finish("length")], "failed"],
])("%s", async (_name, lines, status) => {
  expect(await fold(lines.join("\n"))).toMatchObject({ status, text: "Hi" });
});
