import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS } from "../commands/catalog.ts";
import { parseArguments } from "./parse.ts";
import { wordsOfText } from "./words.ts";

const parse = (command: string, typed: string) => parseArguments(command, COMMANDS[command], wordsOfText(typed));

test("whatever follows the leading flags is the text, byte for byte", () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom(" --model x ", "\n", '"', "'", "\\", " -- ", "`$(a)`", "\r\n"));
  fc.assert(
    fc.property(fc.constantFrom("fix", '"a', "'--json' ", "- ", "é"), fc.array(piece), (first, rest) => {
      const text = first + rest.join("");
      const parsed = parse("rescue", `--model 'a/b c'\n --read-only  ${text}`);
      expect(parsed).toEqual({ flags: { model: ["a/b c"], "read-only": true }, text });
    }),
    { seed: 1 },
  );
});

test.each([
  [
    "review",
    '--path="a b" --path C:\\src -m x/y --timeout-ms=5',
    { path: ["a b", "C:\\src"], model: ["x/y"], "timeout-ms": 5 },
    "",
  ],
  ["rescue", "-- --force is broken", {}, "--force is broken"],
  ["rescue", '--resume "--force" is broken', { resume: true }, '"--force" is broken'],
  ["result", "task-1 --wait", { wait: true }, "task-1"],
  ["setup", `--worktree-setup "npm ci --prefix 'a b'"`, { "worktree-setup": "npm ci --prefix 'a b'" }, ""],
])("%s %s", (command, typed, flags, text) => {
  expect(parse(command, typed)).toEqual({ flags, text });
});

test.each([
  ["rescue", "--readonly fix", "Nearest: --read-only"],
  ["rescue", "—read-only fix", "Nearest: --read-only"],
  ["rescue", "-model a/b fix", "Nearest: --model"],
  ["rescue", "--read-only=false fix", '--read-only expects no value, got "false".'],
  ["review", "--base --staged", '--base expects REF, got "--staged".'],
  ["review", "--base", "--base expects REF, got nothing."],
  ["review", "--base a --base b", "--base is given twice."],
  ["review", "--timeout-ms 5s", '--timeout-ms expects a whole number from 1 to 2147483647, got "5s".'],
  ["review", "--commit a --staged", "--commit and --staged cannot be used together."],
  ["cancel", "a b", 'cancel expects one job id, got "b".'],
])("%s %s is refused", (command, typed, message) => {
  expect(() => parse(command, typed)).toThrow(message);
});
