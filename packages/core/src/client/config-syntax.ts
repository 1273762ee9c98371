import { type ParseError, parse } from "jsonc-parser";
import { OpencodeError } from "./opencode-error.ts";

/**
 * v2 silently skips a config that it cannot parse, and with it the user's denies and choice of model.
 * v1 prints the whole file in its error, API keys and all.
 */
export function checkConfigSyntax(file: string, text: string): void {
  // opencode fills these in before it parses, so they need not be inside a string.
  const source = text.replace(/^\uFEFF/, "").replace(/\{(env|file):[^}\n]+\}/g, "0");
  const errors: ParseError[] = [];
  parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return;
  const line = source.slice(0, errors[0].offset).split("\n").length;
  throw new OpencodeError(`${file}:${line}: not valid JSON in UTF-8, so opencode cannot load it.`);
}
