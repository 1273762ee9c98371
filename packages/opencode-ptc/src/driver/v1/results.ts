import type { Args, Page, Settled, ToolResult } from "../driver.ts";

export type ToolState =
  { status: "completed"; output: string; metadata: Record<string, unknown> } | { status: "error"; error: string };

/** What `tool.execute.after` is given for a tool of an MCP server. */
export interface McpResult {
  content?: { type: string; text?: string; resource?: { text?: string } }[];
  structuredContent?: unknown;
}

type Display =
  | { type: "file"; path: string; lineStart: number; lineEnd: number; truncated: boolean }
  | { type: "directory"; path: string; entries: string[]; offset: number; truncated: boolean };

const KEPT_TAIL = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: .*\n\n/;
const KEPT_HEAD = /\n\n\.\.\.\d+ (?:lines|bytes) truncated\.\.\.\n\n/;

export function toSettled(tool: string, args: Args, state: ToolState, mcp: McpResult | undefined): Settled {
  if (state.status === "error") return { args, error: state.error };
  const { output: text, metadata } = state;
  if (tool === "invalid") return { args, error: text };
  if (mcp?.content) return { args, metadata, ...readMcp(mcp) };
  return { args, text, metadata, page: toPage(metadata.display as Display | undefined), cut: findCut(text, metadata) };
}

function toPage(display: Display | undefined): Page | undefined {
  if (!display) return undefined;
  const { path, truncated: hasMore } = display;
  if (display.type === "file") return { path, hasMore, first: display.lineStart, last: display.lineEnd };
  const { offset: first, entries } = display;
  return { path, hasMore, first, last: first + entries.length - 1, entries };
}

function findCut(text: string, { outputPath: file }: Record<string, unknown>): ToolResult["cut"] {
  if (typeof file !== "string") return undefined;
  if (KEPT_TAIL.test(text)) return { file, kept: "tail", shown: text.replace(KEPT_TAIL, "") };
  return { file, kept: "head", shown: text.split(KEPT_HEAD)[0] ?? "" };
}

/** v1 shows a model only the text, so that is what hooks edit. Where the text is the data as JSON, the text wins. */
function readMcp({ content = [], structuredContent }: McpResult): Pick<ToolResult, "text" | "data"> {
  const text = content.flatMap((part) => part.text ?? part.resource?.text ?? []).join("\n");
  const parsed = /^[[{]/.test(text) ? parseOrKeep(text) : undefined;
  const mirrors = (typeof parsed === "string" && text.startsWith("{")) || sameKeys(parsed, structuredContent);
  return { text, data: { value: mirrors ? parsed : (structuredContent ?? parsed ?? (text || null)) } };
}

const sameKeys = (a: unknown, b: unknown): boolean =>
  Boolean(a && b) && Object.keys(a as object).every((key) => key in (b as object));

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
