import { homedir } from "node:os";
import path from "node:path";
import type { Args, ToolResult, ToolSpec } from "../driver/driver.ts";

/** One of the host's tools, as the code that shapes its results sees it. */
export interface Tool {
  spec: ToolSpec;
  directory: string;
  lineBreak: RegExp;
  signal: AbortSignal;
  /** The files of which this script has read a text that a hook changed. */
  alteredReads: Set<string>;
  /** Rejects when the call fails. */
  call(args: Args): Promise<ToolResult>;
}

export const locate = ({ directory }: Tool, file: string): string =>
  path.resolve(directory, file.replace(/^~(?=[/\\])/, homedir()));

export const hasParameter = ({ input }: ToolSpec, name: string): boolean =>
  name in ((input.properties as object | undefined) ?? {});
