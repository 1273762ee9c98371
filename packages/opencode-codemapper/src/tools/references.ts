import type { FileFacts, SymbolFact } from "../languages/facts.ts";
import type { View } from "./view.ts";

/** How much source is resolved for one ranking, inside the scope and again outside it: about a second's work. */
const SAMPLE_BYTES = 12_000_000;

export interface References {
  /** For each file and each symbol, the number of other files that call it. */
  files: Map<string, number>;
  symbols: Map<SymbolFact, number>;
  estimated: boolean;
}

/** Exact for most projects. A large one is sampled evenly, which still finds what is referenced most. */
export function countReferences(view: View): References {
  const references: References = { files: new Map(), symbols: new Map(), estimated: false };
  const all = [...view.graph.files()]
    .filter(({ path }) => view.canRead(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  for (const inScope of [true, false]) {
    const files = all.filter(({ path }) => view.inScope(path) === inScope);
    const stride = Math.ceil(view.sizeOf(files) / SAMPLE_BYTES);
    references.estimated ||= stride > 1;
    for (let index = 0; stride > 0 && index < files.length; index += stride)
      count(view, files[index] as FileFacts, stride, references);
  }
  return references;
}

function count(view: View, { path }: FileFacts, weight: number, { files, symbols }: References): void {
  const callees = new Set(
    [...view.graph.edges(path)].map(({ callee }) => callee).filter((callee) => callee.path !== path),
  );
  for (const { symbol } of callees) symbols.set(symbol, (symbols.get(symbol) ?? 0) + weight);
  for (const file of new Set([...callees].map((callee) => callee.path)))
    files.set(file, (files.get(file) ?? 0) + weight);
}
