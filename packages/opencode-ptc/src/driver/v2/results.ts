import type { Args, Page, ToolResult } from "../driver.ts";
import type { Execution } from "./executions.ts";

type ReadOutput =
  | { type: "file"; content: string; encoding: string }
  | { type: "text-page"; content: string; next?: number }
  | { type: "list-page"; entries: { path: string }[]; truncated: boolean };

const KEPT_TAIL = /\n\n\[showing lines \d+-\d+ of \d+; full output saved to (.+)\]$/;

export function toResult({ tool, input, result = {} }: Execution, givesData: boolean): ToolResult {
  const { output, content = [] } = result;
  const args = input as Args;
  const metadata: Record<string, unknown> = { ...result.metadata };
  const texts = typeof content === "string" ? [content] : content.flatMap((part) => part.text ?? []);
  // The shell's second text only words the exit code.
  const text = tool === "shell" ? (texts[0] ?? "") : texts.join("\n");
  return {
    args,
    text,
    metadata,
    data: givesData && output !== undefined ? { value: output } : undefined,
    page: tool === "read" ? toPage(args, output as ReadOutput | undefined) : undefined,
    cut: tool === "shell" && metadata.truncated ? findCut(text) : undefined,
  };
}

function toPage(args: Args, output: ReadOutput | undefined): Page | undefined {
  if (!output || (output.type === "file" && output.encoding !== "utf8")) return undefined;
  const path = String(args.path);
  const first = Number(args.offset) || 1;
  if (output.type === "list-page") {
    const entries = output.entries.map((entry) => entry.path);
    return { path, first, last: first + entries.length - 1, hasMore: output.truncated, entries };
  }
  if (output.type === "text-page" && output.next) return { path, first, last: output.next - 1, hasMore: true };
  const lines = output.type === "file" ? output.content.replace(/\n$/, "") : output.content;
  return { path, first, last: first - 1 + (output.content ? lines.split("\n").length : 0), hasMore: false };
}

function findCut(text: string): ToolResult["cut"] {
  const file = KEPT_TAIL.exec(text)?.[1];
  return file ? { file, kept: "tail", shown: text.replace(KEPT_TAIL, "") } : undefined;
}
