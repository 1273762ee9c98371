import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutToolMarkup } from "./tool-markup.ts";

const CALLS = [
  '<tool_call>{"name": "write"}</tool_call>',
  '<function_calls>\n<invoke name="edit"></invoke>\n</function_calls>',
  '<minimax:tool_call><invoke name="edit"></invoke></minimax:tool_call>',
  "<function=bash><parameter=command>ls</parameter></function>",
];

test.each(CALLS)("removes %j and keeps the words around it", (call) => {
  expect(withoutToolMarkup(`Before. ${call}After.`)).toBe("Before. After.");
});

test.each(["<tool_call>{", "<｜tool▁calls▁begin｜>x", "<|tool_calls_section_begin|>x", '[TOOL_CALLS][{"name"'])(
  "removes %j, which has no end",
  (start) => expect(withoutToolMarkup(`Words\n${start}`)).toBe("Words"),
);

test.each(["Use `<tool_call>` tags.", `Like so:\n\`\`\`xml\n${CALLS[0]}\n\`\`\`\nDone.`, `~~~\n${CALLS[1]}`])(
  "keeps markup that the answer quotes as code: %j",
  (text) => expect(withoutToolMarkup(text)).toBe(text),
);

test("changes nothing in text without calls", () => {
  const piece = fc.constantFrom("`", "```", "~~~", "\n", " ", "<div>", "a < b", "<invoke>", "[link]", "word");
  const texts = fc.array(piece).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(texts, (text) => withoutToolMarkup(text) === text.trim()),
    { seed: 1 },
  );
});
