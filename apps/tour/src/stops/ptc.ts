import type { Stop } from "../tour.ts";

const code = `const files = await tools.glob({ pattern: "**/*.{ts,js,py,go,rs,java}" });
const rows = await Promise.all(files.slice(0, 10).map(async (file) => {
  const symbols = JSON.parse(await tools.outline({ file }));
  const name = symbols.find((symbol) => symbol.symbolType === "function")?.name;
  if (!name) return [];
  const items = JSON.parse(await tools.expand({ symbol: name, path: file }));
  const count = (kind) => items.filter((item) => item.kind === kind).length;
  return \`\${file}: \${name}, callers \${count("caller")}, tests \${count("test")}\`;
}));
return rows.flat().join("\\n");`;

export const ptc: Stop = {
  title: "opencode-ptc: one script in place of many tool calls",
  async run(tour) {
    tour.script(({ results }) =>
      results.length ? { text: "Done." } : { calls: [{ name: "ptc_execute", args: { code } }] },
    );
    tour.say("The agent runs this script, which calls opencode's `glob` and the code map's `outline` and `expand`:");
    tour.show(code);
    const { tools } = await tour.ask(`Call ptc_execute once with exactly this code, and change nothing:\n\n${code}`);
    const report = tools.find(({ name }) => name === "ptc_execute")?.output;
    if (!report?.includes("\nCalls: ") || /^\w*Error: /.test(report))
      throw new Error(report ?? "The model did not call ptc_execute.");
    tour.say("This is all that enters its context:");
    tour.show(report);
  },
};
