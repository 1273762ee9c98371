import { expect, test } from "vitest";
import { toExchanges } from "./threads.ts";

const say = (role, text) => ({ id: "", role, parts: [{ type: "text", text }] });

test("joins the steps of an answer, and shows a retried question once", () => {
  const retried = [say("user", "b?"), say("assistant", "broken of"), say("user", "b?"), say("assistant", "whole")];
  expect(
    toExchanges([say("user", "a?"), say("assistant", "one"), say("assistant", "two"), ...retried, say("user", "c?")]),
  ).toEqual([
    { question: "a?", answer: "one\n\ntwo" },
    { question: "b?", answer: "whole" },
    { question: "c?", answer: "" },
  ]);
});
