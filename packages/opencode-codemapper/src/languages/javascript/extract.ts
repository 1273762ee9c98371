import { type ParserOptions, parseSync, rawTransferSupported } from "oxc-parser";
import type { Builder } from "../builder.ts";
import { nextEndpoints } from "./endpoints.ts";
import { finishModule } from "./modules.ts";
import { Walker } from "./walker.ts";

const shared = { preserveParens: false, rawTransfer: rawTransferSupported() };

export function extract(out: Builder): void {
  const typed = /\.[cm]?tsx?$/i.test(out.path);
  const options: ParserOptions = { ...shared, astType: "ts", sourceType: "unambiguous" };
  // JSX is common in files that end in .js.
  if (!typed) options.lang = "jsx";
  const { program, errors } = parseSync(out.path.toLowerCase(), out.text, options);
  out.syntaxErrors = errors.length > 0;
  const walker = new Walker(out, typed);
  for (const statement of program.body) walker.visit(statement);
  finishModule(walker);
  nextEndpoints(out);
}
