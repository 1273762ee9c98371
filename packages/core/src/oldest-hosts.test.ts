import { expect, onTestFinished, test, vi } from "vitest";
import { tooOld } from "./oldest-hosts.ts";
import { definePlugin } from "./plugin/index.ts";

test.each([
  ["1.3.13", "1.18.3"],
  ["0.5.29", "1.18.3"],
  ["opencode/latest/2.0.32/cli", "2.1.2"],
])("%s is told to upgrade to %s", (version, oldest) => {
  expect(tooOld(version, "It")).toContain(`It needs opencode ${oldest} or later`);
});

test.each(["1.18.3", "1.18.20", "1.100.0", "2.1.2", "3.0.0", "0.0.0-dev-2027", "local"])("%s passes", (version) => {
  expect(tooOld(version, "It")).toBeUndefined();
});

test("on an old host a plugin registers no tool", async () => {
  process.execArgv.push("--user-agent=opencode/1.14.34");
  onTestFinished(() => void process.execArgv.pop());
  const setup = vi.fn();
  const hooks = await definePlugin({ id: "mine", setup }).server({});
  expect(setup).not.toHaveBeenCalled();
  expect(Object.keys(hooks)).toEqual(["chat.message"]);
});
