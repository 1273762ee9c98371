import { limits } from "../limits.ts";
import type { ScriptError } from "../sandbox/protocol.ts";
import type { Outcome } from "../sandbox/run-script.ts";
import type { Account } from "./account.ts";

const WANTS_NODE = /^ReferenceError: ('(require|process|fetch|Bun|Deno|fs)' is not|could not load module)/;

/** What the model is told: the value or the error, the logs, and the account of the calls. */
export function report(code: string, outcome: Outcome, account: Account): string {
  const result = "error" in outcome ? describeError(code, outcome.error) : describeValue(outcome.value);
  let shown = bounded(result, limits.value, "Return less: filter, count, or write it to a file.");
  const room = {
    bytes: limits.shown.bytes - Buffer.byteLength(shown),
    lines: limits.shown.lines - shown.split("\n").length,
  };
  if (outcome.logs.length) shown += `\n\nLogs:\n${bounded(outcome.logs.join("\n"), room, "Log less.")}`;
  return `${shown}\n\n${account.summary(Buffer.byteLength(shown), !("error" in outcome))}`;
}

const describeValue = (value: string | undefined): string =>
  value === undefined ? "(The script returned nothing.)" : value || "(The script returned an empty string.)";

function describeError(code: string, { message, line }: ScriptError): string {
  const source = line && code.split("\n")[line - 1]?.trim().slice(0, 200);
  const place = source ? `\n  at line ${line}: ${source}` : "";
  return message + place + (WANTS_NODE.test(message) ? "\nReach files, commands and the web through `tools`." : "");
}

function bounded(text: string, { bytes, lines }: { bytes: number; lines: number }, advice: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  const kept = text.slice(0, read).split("\n", lines).join("\n");
  return kept.length === text.length ? text : `${kept}\n[Cut at ${bytes} bytes or ${lines} lines. ${advice}]`;
}
