import * as z from "zod/mini";

const text = z.string().check(z.trim(), z.minLength(1));
const path = z.optional(z.string());
const flag = z.optional(z.boolean());

/** What the model is told of each tool. It is paid for on every request. */
export const TOOLS = {
  search: {
    description:
      "Find symbols, Markdown headings and HTTP endpoints by name (not file text). Case-insensitive substring unless exact. Queries: `auth`, `parse|index`, `Repo.save`, `GET /orders`. path: folder to search.",
    input: z.object({ query: text, path, exact: flag }),
  },
  map: {
    description:
      "Overview of a folder: stats and files. With budget (tokens): the most referenced files and symbols first.",
    input: z.object({ path, budget: z.optional(z.number().check(z.gte(200))) }),
  },
  outline: {
    description: "List a file's symbols with signatures and lines, or its Markdown headings. Cheaper than reading it.",
    input: z.object({ file: text }),
  },
  expand: {
    description:
      "A symbol's definition, callers, callees and tests, resolved through imports and types. symbol: `name` or `Class.method`. path: a folder to stay in, or the defining file. source: include its code. unresolved_call items may be callers too.",
    input: z.object({ symbol: text, path, fuzzy: flag, source: flag }),
  },
  path: {
    description: "Shortest static call chain from one symbol to another; [] if none. path: folder to stay in.",
    input: z.object({ from: text, to: text, path, fuzzy: flag }),
  },
  impact: {
    description:
      "Changed symbols, their callers and the tests to run. base: git ref to compare with (default: uncommitted changes, else this branch's).",
    input: z.object({ base: z.optional(z.string()) }),
  },
};

export type ToolName = keyof typeof TOOLS;
export type Args<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;
export type ToolCall = { [Name in ToolName]: { tool: Name; args: Args<Name> } }[ToolName];
