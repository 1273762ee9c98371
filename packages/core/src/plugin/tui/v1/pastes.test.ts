import { expect, test } from "vitest";
import { expandPastes } from "./pastes.ts";

test("each label gets the newest paste of its length, in order", () => {
  const pastes = ["old\nold\nold", "a\r\nb\r\nc\r\n", "short", "$&\n2\n3"];
  expect(expandPastes("[Pasted ~3 lines] or [Pasted ~3 lines]?", pastes)).toBe("a\nb\nc or $&\n2\n3?");
});

test("a label without its paste is not passed on as text", () => {
  expect(expandPastes("[Pasted ~1 lines]", ["short"])).toBeUndefined();
});
