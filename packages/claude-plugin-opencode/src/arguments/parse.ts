import { parseArgs } from "node:util";
import { mistyped, UserError } from "../user-error.ts";
import { EXCLUSIVE, type FlagName, type Flags, specOf } from "./flags.ts";
import type { Words } from "./words.ts";

export interface Syntax {
  flags: FlagName[];
  /** After free text, nothing is a flag. An id may come before or after the flags. */
  takes?: "text" | "id";
}

export interface Arguments {
  flags: Flags;
  /** The free text or the id; empty if none came. */
  text: string;
}

/** A timer cannot wait longer. */
const MAX_NUMBER = 2 ** 31 - 1;
/** Such as "- first item", which starts with a dash and is no flag. */
const DASHED_TEXT = /^(-+\s|---|-\d)/;
/** What an editor's autocorrect makes of `--flag`. */
const LONG_DASH_FLAG = /^[—–][a-z]\S*$/;

export function parseArguments(command: string, syntax: Syntax, { words, textFrom }: Words): Arguments {
  const names: FlagName[] = [...syntax.flags, "json", "help"];
  const options = Object.fromEntries(
    names.map((name) => {
      const { value, short } = specOf(name);
      return [name, { type: value ? "string" : "boolean", ...(short && { short }) } as const];
    }),
  );
  const unknownFlag = (word: string): UserError =>
    mistyped(
      `${command} has no flag ${word}${syntax.takes === "text" ? " (text that starts with a dash goes after --)" : ""}.`,
      word,
      names.map((name) => `--${name}`),
    );

  const flags: Flags = {};
  let text = "";
  for (const token of parseArgs({ args: words, options, strict: false, tokens: true }).tokens) {
    const word = words[token.index] ?? "";
    if (token.kind === "option" && !DASHED_TEXT.test(word)) {
      // `-model` would otherwise be `-m odel`.
      const isBundled = /^-[^-]./.test(word);
      if (isBundled || !Object.hasOwn(options, token.name)) throw unknownFlag(word.split("=")[0] as string);
      setFlag(flags, token.name as FlagName, token.value);
    } else if (LONG_DASH_FLAG.test(word)) throw unknownFlag(word);
    else if (syntax.takes === "text") {
      text = textFrom(token.index + Number(token.kind === "option-terminator"));
      break;
    } else if (syntax.takes === "id" && !text) text = word;
    else throw new UserError(`${command} expects ${syntax.takes ? "one job id" : "only flags"}, got "${word}".`);
  }

  const clash = EXCLUSIVE.find((pair) => pair.every((name) => name in flags));
  if (clash) throw new UserError(`--${clash[0]} and --${clash[1]} cannot be used together.`);
  return { flags, text };
}

function setFlag(flags: Partial<Record<FlagName, unknown>>, name: FlagName, given: string | undefined): void {
  const { value, multiple, numeric } = specOf(name);
  const refuse = (expected: string): never => {
    throw new UserError(`--${name} expects ${expected}, got ${given ? `"${given}"` : "nothing"}.`);
  };
  if (!value) flags[name] = given === undefined || refuse("no value");
  else if (!given?.trim() || given.startsWith("-")) refuse(value);
  else if (multiple) flags[name] = [...((flags[name] as string[] | undefined) ?? []), given];
  else if (name in flags) throw new UserError(`--${name} is given twice.`);
  else if (!numeric) flags[name] = given;
  else if (/^[1-9]\d*$/.test(given) && Number(given) <= MAX_NUMBER) flags[name] = Number(given);
  else refuse(`a whole number from 1 to ${MAX_NUMBER}`);
}
