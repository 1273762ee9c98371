import { messageOf } from "opencode-plugin-core/client";
import { printable } from "opencode-plugin-core/plugin";
import { parseArguments } from "../arguments/parse.ts";
import type { Words } from "../arguments/words.ts";
import { mistyped } from "../user-error.ts";
import { COMMANDS } from "./catalog.ts";
import { type Caller, EXIT } from "./command.ts";

export interface Printout {
  output: string;
  error?: string;
  exitCode: number;
}

/** Runs a command. It never rejects: a problem comes back as text to print. */
export async function dispatch(name: string, words: Words, caller: Caller): Promise<Printout> {
  let asJson = words.words.includes("--json");
  try {
    if (["help", "--help", "-h"].includes(name))
      return { output: (await import("./help.ts")).overview(), exitCode: EXIT.ok };
    if (name === "--version") return { output: (await import("./help.ts")).version(), exitCode: EXIT.ok };
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!command) throw mistyped(`There is no command "${name}".`, name, Object.keys(COMMANDS));
    const args = parseArguments(name, command, words);
    if (args.flags.help)
      return { output: (await import("./help.ts")).usage(caller.prefix + name, command), exitCode: EXIT.ok };
    asJson = args.flags.json ?? false;
    const { text, json, exitCode = EXIT.ok } = await (await command.load())(args, caller);
    return { output: asJson ? JSON.stringify(json) : printable(text()), exitCode };
  } catch (cause) {
    const error = printable(messageOf(cause));
    return { output: asJson ? JSON.stringify({ status: "failed", error }) : "", error, exitCode: EXIT.failed };
  }
}
