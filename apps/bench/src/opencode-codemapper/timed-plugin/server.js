// opencode-codemapper, with the time that each tool call takes appended to the file that TIMINGS names.
import { appendFileSync } from "node:fs";
import plugin from "../../../../../packages/opencode-codemapper/dist/server.js";

const timed = (tool) => ({
  ...tool,
  async execute(...args) {
    const start = performance.now();
    const result = await tool.execute(...args);
    appendFileSync(process.env.TIMINGS, `${performance.now() - start}\n`);
    return result;
  },
});

export default {
  id: plugin.id,
  async server(...args) {
    const hooks = await plugin.server(...args);
    for (const [name, tool] of Object.entries(hooks.tool)) hooks.tool[name] = timed(tool);
    return hooks;
  },
  setup(context) {
    const transform = (edit) => context.tool.transform((editor) => edit({ add: (tool) => editor.add(timed(tool)) }));
    return plugin.setup({ ...context, tool: context.tool && { transform } });
  },
};
