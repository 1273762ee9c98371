import type { Args, ToolResult, ToolSpec } from "../driver/driver.ts";

/** One of the host's tools, as the code that shapes its results sees it. */
export interface Tool {
  spec: ToolSpec;
  directory: string;
  lineBreak: RegExp;
  signal: AbortSignal;
  /** Rejects when the call fails. */
  call(args: Args): Promise<ToolResult>;
}

export const hasParameter = ({ input }: ToolSpec, name: string): boolean =>
  name in ((input.properties as object | undefined) ?? {});
