import type { Builder } from "../builder.ts";
import { bindDocumentedTypes } from "./jsdoc.ts";
import { finishModule } from "./modules.ts";
import { nextEndpoints } from "./next.ts";
import { parse } from "./parse.ts";
import { Walker } from "./walker.ts";

export function extract(out: Builder): void {
  const walker = new Walker(out, /\.[cm]?tsx?$/i.test(out.path));
  if (!walker.typed) bindDocumentedTypes(out);
  walker.statements(parse(out, walker.typed).body);
  finishModule(walker);
  nextEndpoints(out);
}
