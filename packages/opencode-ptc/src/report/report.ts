import { limits } from "../limits.ts";
import type { ScriptError } from "../sandbox/protocol.ts";
import type { Outcome } from "../sandbox/run-script.ts";
import type { Account } from "./account.ts";

/** What the model is told: the value or the error, the logs, and the account of the calls. */
export function report(code: string, outcome: Outcome, account: Account): string {
  const result = "error" in outcome ? describeError(code, outcome.error) : describeValue(outcome.value);
  const logs = outcome.logs.length ? `Logs:\n${bounded(outcome.logs.join("\n"), limits.logs, "Log less.")}` : [];
  const shown = [bounded(result, limits.value, "Return less: filter, count, or write it to a file."), logs]
    .flat()
    .join("\n\n");
  return `${shown}\n\n${account.summary(Buffer.byteLength(shown))}`;
}

const describeValue = (value: string | undefined): string =>
  value === undefined ? "(The script returned nothing.)" : value || "(The script returned an empty string.)";

function describeError(code: string, { message, line }: ScriptError): string {
  const source = line && code.split("\n")[line - 1]?.trim().slice(0, 200);
  return source ? `${message}\n  at line ${line}: ${source}` : message;
}

function bounded(text: string, { bytes, lines }: { bytes: number; lines: number }, advice: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  const kept = text.slice(0, read).split("\n", lines).join("\n");
  return kept.length === text.length ? text : `${kept}\n[Cut at ${bytes} bytes or ${lines} lines. ${advice}]`;
}
