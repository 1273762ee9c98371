import path from "node:path";
import { writeFiles } from "testkit";
import { onBothHosts, useWorld } from "testkit/vitest";
import { expect, test } from "vitest";
import { readConversation } from "../src/transfer/claude-transcript.ts";
import { transfer } from "../src/transfer/index.ts";
import { open } from "./server-kit.ts";

const user = (uuid, parentUuid, content, more = {}) => ({
  type: "user",
  uuid,
  parentUuid,
  message: { content },
  ...more,
});
const reply = (uuid, parentUuid, id, block) => ({
  type: "assistant",
  uuid,
  parentUuid,
  message: { id, model: "claude-test", content: [block] },
});
const result = (id, content, is_error = false) => [{ type: "tool_result", tool_use_id: id, content, is_error }];
const jsonl = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");

const conversation = jsonl([
  user("meta", null, "Hidden caveat", { isMeta: true }),
  user("u1", "meta", [{ type: "text", text: "Why does the test fail?" }, { type: "image" }]),
  reply("a0", "u1", "m1", { type: "thinking", thinking: "Hidden thought" }),
  reply("a1", "a0", "m1", { type: "text", text: "Let me look." }),
  reply("a2", "a1", "m1", { type: "tool_use", id: "toolu_1", name: "Read", input: { file_path: "sum.js" } }),
  reply("a3", "a2", "m1", { type: "tool_use", id: "toolu_2", name: "Bash", input: { command: "npm test" } }),
  user("r2", "a3", result("toolu_2", "1 test failed", true)),
  user("r1", "a2", result("toolu_1", [{ type: "text", text: "return a - b" }])),
  reply("a4", "r1", "m2", { type: "text", text: "The sign is wrong." }),
  user("dead", "a4", "Hidden by a rewind"),
  user("side", null, "Hidden subagent", { isSidechain: true }),
  user("u2", "a4", "<command-name>/fix</command-name>\n<command-args>the sign</command-args>"),
  reply("a5", "u2", "m3", { type: "tool_use", id: "toolu_3", name: "mcp__ci__rerun", input: {} }),
]);

test("a compacted conversation starts at its summary, and a torn last line is dropped", () => {
  const compacted = jsonl([
    { type: "system", uuid: "boundary", parentUuid: null },
    user("summary", "boundary", "The summary", { isCompactSummary: true }),
  ]);
  expect(readConversation(`${conversation}${compacted}{"type":"us`)).toEqual([{ role: "user", text: "The summary" }]);
});

onBothHosts("transfer", (host) => {
  const world = useWorld(host);

  test("the next request holds the live conversation, with real roles and tool calls", async () => {
    const { dir } = world.project({});
    writeFiles(world.root, { "claude.jsonl": conversation, "empty.jsonl": "" });
    const opencode = await open(world, dir);
    const from = (file) => transfer(opencode, { transcriptPath: path.join(world.root, file), directory: dir });
    await expect(from("empty.jsonl")).rejects.toThrow("no conversation to transfer");
    await expect(from("missing.jsonl")).rejects.toThrow("does not exist");

    const { sessionId, ...counts } = await from("claude.jsonl");
    expect(counts).toEqual({ messages: 5, toolCalls: 3 });
    expect(world.model.requests).toEqual([]);
    expect(await opencode.runTurn({ sessionId, prompt: "Go on" })).toMatchObject({
      status: "completed",
      model: "mock/fast",
    });

    const [{ messages, raw }] = world.model.requests;
    expect(messages.filter(({ role }) => role !== "system").map(({ role, text }) => `${role}: ${text}`)).toEqual([
      "user: Why does the test fail?\n[image left out]",
      "assistant: Let me look.",
      "tool: return a - b",
      expect.stringMatching(/^tool: .*1 test failed/),
      "assistant: The sign is wrong.",
      "user: /fix the sign",
      "assistant: ",
      expect.stringMatching(/^tool: .*interrupted/),
      "user: Go on",
    ]);
    const calls = JSON.parse(raw).messages.flatMap((message) => message.tool_calls ?? []);
    expect(calls.map((call) => call.function.name)).toEqual([
      "read",
      host === "v1" ? "bash" : "shell",
      "mcp__ci__rerun",
    ]);
    expect(calls[0].function.arguments).toContain("sum.js");

    // v1 imports by the same command on both routes.
    if (host === "v1") return;
    const transcriptPath = path.join(world.root, "claude.jsonl");
    const cold = await transfer(await open(world, dir, { server: false }), { transcriptPath, directory: dir });
    await opencode.runTurn({ sessionId: cold.sessionId, prompt: "Go on" });
    expect(world.model.requests[1].text).toContain("The sign is wrong.");
  });
});
