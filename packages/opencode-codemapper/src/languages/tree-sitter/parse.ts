import { readFile } from "node:fs/promises";
import { Language, Parser } from "web-tree-sitter";
import { grammarFile, runtimeFile } from "../../grammar-files.ts";
import type { Builder } from "../builder.ts";
import type { Extractor } from "../language.ts";
import { type SyntaxNode, TreeReader, type WasmMemory } from "./syntax-node.ts";

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => WasmMemory };

const MOST_REVISIONS = 3;

let runtime: Promise<WasmMemory> | undefined;

async function startRuntime(): Promise<WasmMemory> {
  // These are the runtime's own limits. The memory is made here only so that trees can be read out of it.
  const wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  await Parser.init({ wasmMemory, wasmBinary: await readFile(runtimeFile()) });
  return wasmMemory;
}

export async function loadGrammar(grammar: string): Promise<{ parser: Parser; reader: TreeReader }> {
  runtime ??= startRuntime();
  const memory = await runtime;
  const language = await Language.load(await readFile(grammarFile(grammar)));
  return { parser: new Parser().setLanguage(language), reader: new TreeReader(memory, language) };
}

/**
 * Makes an extractor that parses with the named grammar. The nodes are valid only until `walk` returns.
 * `prepare` may rewrite what the grammar cannot read, but must leave every character in its place. So may `revise`,
 * which sees the tree: the text that it gives is parsed in turn, and is kept unless it brings syntax errors.
 */
export function withGrammar(
  grammar: string,
  walk: (root: SyntaxNode, out: Builder) => void,
  prepare = (text: string) => text,
  revise?: (root: SyntaxNode, text: string) => string | undefined,
): Extractor {
  let loading: ReturnType<typeof loadGrammar> | undefined;
  return async (out) => {
    loading ??= loadGrammar(grammar);
    const { parser, reader } = await loading;
    const parse = (source: string) => {
      const parsed = parser.parse(source);
      if (!parsed) throw new Error(`The ${grammar} parser gave no tree for ${out.path}`);
      return parsed;
    };
    let text = prepare(out.text);
    let tree = parse(text);
    try {
      for (let round = 0; round < MOST_REVISIONS; round++) {
        const revised = revise?.(reader.root(tree, text), text);
        if (revised === undefined) break;
        const next = parse(revised);
        const isWorse = next.rootNode.hasError && !tree.rootNode.hasError;
        (isWorse ? next : tree).delete();
        if (isWorse) break;
        [text, tree] = [revised, next];
      }
      out.syntaxErrors = tree.rootNode.hasError;
      walk(reader.root(tree, text), out);
    } finally {
      tree.delete();
    }
  };
}
