import { type ParseResult, type ParserOptions, type Program, parseSync, rawTransferSupported } from "oxc-parser";
import type { Builder } from "../builder.ts";

const SHARED: ParserOptions & { rawTransfer: boolean } = {
  astType: "ts",
  sourceType: "unambiguous",
  preserveParens: false,
  rawTransfer: rawTransferSupported(),
};

/** In formatted code, a top-level statement starts at the margin, and not right below its decorator. */
const TOP_LEVEL_STATEMENT = /(?<!^@.*\n)^(?=[\w@$])/m;
/** Each attempt at a repair parses a statement again, so a file gets only so many. */
const MOST_REPAIRS = 24;

type Parse = (text: string) => ParseResult;

const gaveUp = ({ program, errors }: ParseResult) => errors.length > 0 && program.body.length === 0;
const blank = (text: string) => text.replace(/[^\n]/g, " ");

/** At most syntax errors, oxc gives no tree at all. What it cannot read is then blanked, and the rest stays in place. */
export function parse(out: Builder, typed: boolean): Program {
  const parser = (lang?: "jsx" | "tsx"): Parse => {
    return (text) => parseSync(out.path.toLowerCase(), text, lang ? { ...SHARED, lang } : SHARED);
  };
  // Files that end in .js often hold JSX, and sometimes Flow's types, which are much like TypeScript's.
  const first = parser(typed ? undefined : "jsx")(out.text);
  out.syntaxErrors = first.errors.length > 0;
  if (!gaveUp(first)) return first.program;
  const read = parser(typed ? undefined : "tsx");
  let repairs = MOST_REPAIRS;
  const readable = (text: string) => (gaveUp(read(text)) ? repairs-- > 0 && withoutLine(text, read) : text);
  const statements = () => out.text.split(TOP_LEVEL_STATEMENT).map((text) => readable(text) || blank(text));
  return read(readable(out.text) || statements().join("")).program;
}

/** The text less the line of its error, or the line before that, if that is enough to make it parse. */
function withoutLine(text: string, read: Parse): string | undefined {
  const offset = read(text).errors.at(-1)?.labels[0]?.start ?? 0;
  const lineStart = (at: number) => text.slice(0, at).lastIndexOf("\n") + 1;
  const before = text.slice(0, lineStart(offset)).trimEnd().length;
  return [offset, before]
    .map((at) => text.slice(0, lineStart(at)) + text.slice(lineStart(at)).replace(/.*/, blank))
    .find((candidate) => !gaveUp(read(candidate)));
}
