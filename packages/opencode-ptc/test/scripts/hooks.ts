import { expect, test } from "vitest";
import { returned } from "../scripting.ts";
import { FILES, numbered } from "./sample.ts";
import { attempt } from "./stage.ts";

export function hooks({ project, run, value, exists }) {
  test("another plugin's hook blocks and rewrites its calls", async () => {
    const code = `[${attempt('tools.write({ filePath: "forbidden", content: "" })')}, await tools.read({ filePath: "old-name.txt" }),
      ${attempt('agents.general("forbidden")')}, await agents.general("old-name")]`;
    const blocked = expect.stringContaining("The guard blocks this call.");
    const others = ({ last }) => ({ text: last.text.split("\n").at(-1) });
    expect(await value(code, { others })).toEqual([blocked, "rewritten\n", blocked, "new-name"]);
    expect(exists("forbidden")).toBe(false);
  });

  test("what a hook redacts stays redacted, and a cut result that it touched throws", async () => {
    const report = await run(`[
      await tools.read({ filePath: "secret/short.txt" }),
      (await tools.read({ filePath: "secret/deep.txt" })).split("\\n").slice(4398, 4401),
      await tools["my-server_login"](),
      await tools.grep({ pattern: "password", path: "secret" }),
      ${attempt('tools.read({ filePath: "secret/wide.txt" })')},
      ${attempt('tools.grep({ pattern: "zzz", path: "secret" })')},
      ${attempt('tools.bash({ command: "seq 1 9000; cat secret/short.txt" })')},
    ]`);
    const withheld = expect.stringContaining("the rest is withheld");
    expect(returned(report)).toEqual([
      "a\r\npassword [redacted]\r\n",
      ["line 4399", "[redacted]", "line 4401"],
      { user: "root", password: "[redacted]" },
      "secret/short.txt:2:password [redacted]",
      withheld,
      withheld,
      withheld,
    ]);
    expect(report).not.toContain("hunter2");
  });

  test("a hook that was added while the script ran redacts too", async () => {
    expect(await value(`await tools.count({ to: 1 }); [await tools.read({ filePath: "secret/short.txt" })]`)).toEqual([
      "a\r\npassword [redacted]\r\n",
    ]);
  });

  test("a redacted text cannot be written over its file, and a replaced result does not pass for data", async () => {
    const [written, ...replaced] = await value(`const content = await tools.read({ filePath: "secret/short.txt" });
      [${attempt('tools.write({ filePath: "./secret/short.txt", content })')},
        ${attempt('tools.read({ filePath: "vault/classified.txt" })')},
        ${attempt('tools.grep({ pattern: "classified", path: "vault" })')},
        ${attempt('tools.glob({ pattern: "*", path: "vault" })')}]`);
    expect(written).toContain("writing it back would lose text");
    expect(project.read("secret/short.txt")).toBe(FILES["secret/short.txt"]);
    expect(replaced).toEqual(numbered(3, () => expect.stringContaining("cannot rely on: Withheld by the guard.")));
  });
}
