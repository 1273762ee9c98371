import { type AnyNode, parse, type Token } from "acorn";
import { transform } from "sucrase";
import { type Namespace, namespaces } from "./protocol.ts";

export interface Compiled {
  /** An expression for the promise of the script's result. Every line keeps its number. */
  source: string;
  /** The namespaces that it may look through, as with `Object.keys(tools)`. Only they need their names in advance. */
  uses: Namespace[];
}

type Edit = { start: number; end: number; text: string };
type Parsed = { javascript: string; body: AnyNode[]; tokens: Token[] };

const MOST_TRIES = 10;
/** The comment tells this `return` from any that the script has. */
const RETURN_OBJECT = "return/* object */";
const FENCED = /^(\s*)(`{3,}|~{3,})[\w \t-]*(\r?\n[\s\S]*?)\2\s*$/;

/** Turns JavaScript or TypeScript, as a model writes it, into an expression. Throws a SyntaxError with `loc`. */
export function compile(code: string): Compiled {
  const bare = code.replace(FENCED, "$1$3").replace(/^(\s*)#!.*/, "$1");
  const { javascript, body, tokens } = parseWithLastObject(bare) ?? parseScript(bare);
  const statements = body.filter((node) => node.type !== "EmptyStatement");
  const words = tokens.map((token) => javascript.slice(token.start, token.end));
  // A `main` that is declared and never mentioned again was meant to run.
  const idleMain = statements.some(declaresMain) && words.indexOf("main") === words.lastIndexOf("main");
  const last = idleMain ? undefined : statements.findLast(({ type }) => type !== "FunctionDeclaration");
  const edits = [...statements.flatMap(removeModuleSyntax), ...returnLastValue(last)];
  const edited = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), javascript);
  return {
    source: `(async () => {${edited}\n${idleMain ? ";return main()" : ""}})()`,
    uses: namespaces.filter((name) => words.some((word, at) => word === name && isWholeObject(words, at))),
  };
}

function parseScript(code: string): Parsed {
  const javascript = transform(code, {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  }).code;
  const tokens: Token[] = [];
  const { body } = parse(javascript, {
    ecmaVersion: "latest",
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
    locations: true,
    onToken: tokens,
  });
  return { javascript, body, tokens };
}

/** A script that ends in `{ a, b }` means an object, as in a console, where the grammar sees a block. */
function parseWithLastObject(code: string): Parsed | undefined {
  if (!/\}[\s;]*$/.test(code.slice(-200))) return undefined;
  for (const { index } of [...code.matchAll(/(?<=^[ \t]*|; ?)\{/gm)].reverse().slice(0, MOST_TRIES)) {
    try {
      const parsed = parseScript(`${code.slice(0, index)}${RETURN_OBJECT}${code.slice(index)}`);
      const last = parsed.body.at(-1);
      if (last?.type === "ReturnStatement" && parsed.javascript.startsWith(RETURN_OBJECT, last.start)) return parsed;
    } catch {
      // That brace opens something else.
    }
  }
  return undefined;
}

function removeModuleSyntax(node: AnyNode): Edit[] {
  if (node.type === "ImportDeclaration" || node.type === "ExportAllDeclaration") {
    const message = `A script cannot import "${node.source.value}". Reach files and commands through \`tools\`.`;
    throw Object.assign(new SyntaxError(message), { loc: node.loc?.start });
  }
  if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") return [];
  const end = node.declaration?.start ?? node.end;
  return [{ start: node.start, end, text: node.type === "ExportDefaultDeclaration" ? "return " : "" }];
}

function returnLastValue(node: AnyNode | null | undefined): Edit[] {
  switch (node?.type) {
    case "ExpressionStatement":
      // The `await` lets an enclosing `try` catch a call that fails.
      return [insert(node.start, "return await ("), insert(node.expression.end, ")")];
    case "BlockStatement":
      return returnLastValue(node.body.at(-1));
    case "IfStatement":
      return [node.consequent, node.alternate].flatMap(returnLastValue);
    case "TryStatement":
      return [node.block, node.handler?.body].flatMap(returnLastValue);
    default:
      return [];
  }
}

/** Whether the name at this place is neither a property nor a key, and has no member picked from it. */
const isWholeObject = (words: string[], at: number): boolean =>
  words[at - 1] !== "." && ![".", "?.", "[", ":", "="].includes(words[at + 1] ?? "");

const declaresMain = (node: AnyNode): boolean => node.type === "FunctionDeclaration" && node.id?.name === "main";

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
