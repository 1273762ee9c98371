import { fixture } from "../scripting.ts";

export const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1));
const LONG_LINE = `${"x".repeat(60_000)} needle ${"é".repeat(3000)}`;
export const BIG = `\uFEFF${numbered(5000, (n) => (n === 2500 ? LONG_LINE : `${n}: line ${n === 4999 ? "before" : "of text"}`)).join("\r\n")}`;

export const FILES = {
  "src/file1.ts": "// TODO one\n",
  "src/file2.ts": "// TODO two\n// TODO (three)\n",
  "big.txt": BIG,
  "wide/line.txt": `${"y".repeat(3000)} needle\n`,
  "empty.txt": "",
  "blank.txt": "\n\n",
  "latin1.txt": Buffer.from("caf\xe9\n", "latin1"),
  "denied.txt": "denied text\n",
  "ask.txt": numbered(3000, (n) => `asked ${n}\n`).join(""),
  "new-name.txt": "rewritten\n",
  "secret/short.txt": "a\r\npassword hunter2\r\n",
  "secret/deep.txt": numbered(4500, (n) => (n === 4400 ? "hunter2\n" : `line ${n}\n`)).join(""),
  "vault/classified.txt": "classified\n",
  "secret/wide.txt": `hunter2 ${"z".repeat(3000)} hunter2\n`,
  ...Object.fromEntries(numbered(150, (n) => [`many/f${n}.txt`, `match ${n}\nother\nmatch again\n`])),
  ...Object.fromEntries(
    ["demo", "private"].map((name) => [
      `.opencode/skills/${name}/SKILL.md`,
      `---\nname: ${name}\ndescription: The ${name} skill.\n---\nSteps of ${name}.\n`,
    ]),
  ),
};

export const CONFIG = {
  mcp: { "my-server": { type: "local", command: [process.execPath, fixture("mcp-server.js")] } },
  permission: {
    read: { "*denied.txt": "deny", "*ask.txt": "ask" },
    locked: "deny",
    "my-server_drop-all": "deny",
    task: { barred: "deny", careful: "ask" },
    skill: { private: "deny" },
  },
  agent: {
    senior: { mode: "subagent", description: "Thinks hard.", model: "mock/senior", variant: "high" },
    barred: { mode: "subagent", description: "Is denied." },
    careful: { mode: "subagent", description: "Needs approval." },
    talker: { mode: "primary", permission: { bash: "deny" }, steps: 3 },
  },
};
