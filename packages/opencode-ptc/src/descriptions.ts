export const EXECUTE = `Run JavaScript or TypeScript that calls your tools, in a sandbox. Only what it returns or logs enters your context, so use it to loop, chain, filter or fan out in one step. Top-level await and return work; import, fetch and process do not.
- await tools.NAME(args): any of your tools, with its usual arguments and permissions. A failed call throws. Results are never cut:
  read({filePath}) gives the exact text; glob({pattern}) string[]; grep({pattern, path?, include?}) a string of "path:line:text" lines; bash({command}) {output, exitCode}; write({filePath, content}), edit({filePath, oldString, newString}) and others a string; MCP tools their data.
- await agents.NAME(prompt, {schema}?): a subagent's answer, as JSON if given a JSON Schema.
- await skills.NAME(), log(...values), context.
Use Promise.all for independent calls.`;

export const LIST = "TypeScript signatures of the tools, agents and skills that ptc_execute can call.";
