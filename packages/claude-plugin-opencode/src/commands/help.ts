import { readFileSync } from "node:fs";
import { specOf } from "../arguments/flags.ts";
import { packagePath } from "../entry-path.ts";
import { paragraphs } from "../render/units.ts";
import { COMMANDS, type Command } from "./catalog.ts";

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function version(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}

export function overview(): string {
  return paragraphs(
    "Usage: opencode-companion COMMAND [flags] [text]",
    table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    "COMMAND --help lists a command's flags.\nExit codes: 0 done, 1 failed, 2 FIX FIRST with --fail-on-findings, 3 still running.",
  );
}

export function usage(spelling: string, { summary, operand = "", flags }: Command): string {
  const rows = [...flags, "json" as const].map((name): [string, string] => {
    const { value = "", help } = specOf(name);
    return [`--${name} ${value}`, help];
  });
  return paragraphs(`Usage: ${spelling} [flags] ${operand}`.trim(), `${summary}.`, table(rows));
}
