import { afterEach, expect, test, vi } from "vitest";
import { defineTuiPlugin } from "./index.ts";

// The host supplies this library, and nothing here draws.
vi.mock("@opentui/core", () => ({}));
const { execArgv } = process;
afterEach(() => {
  process.execArgv = execArgv;
});

test.each(["1.14.34", "2.0.9"])("a plugin touches nothing on opencode %s", async (version) => {
  process.execArgv = [`--user-agent=opencode/${version}`];
  const setup = vi.fn();
  const plugin = defineTuiPlugin({ id: "probe", setup });
  await plugin.tui(undefined);
  (await plugin.setup(undefined))();
  expect(setup).not.toHaveBeenCalled();
});
