import { type AnyNode, parse, type Token } from "acorn";
import { transform } from "sucrase";
import { type Namespace, namespaces } from "./protocol.ts";

export interface Compiled {
  /** An expression for the promise of the script's result. Every line keeps its number. */
  source: string;
  uses: Namespace[];
}

type Edit = { start: number; end: number; text: string };

const FENCED = /^(\s*)(`{3,}|~{3,})[\w \t-]*(\r?\n[\s\S]*?)\2\s*$/;

/** Turns JavaScript or TypeScript, as a model writes it, into an expression. Throws a SyntaxError with `loc`. */
export function compile(code: string): Compiled {
  const javascript = transform(code.replace(FENCED, "$1$3").replace(/^(\s*)#!.*/, "$1"), {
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
  const statements = body.filter((node) => node.type !== "EmptyStatement");
  const words = tokens.map((token) => javascript.slice(token.start, token.end));
  const edits = [...statements.flatMap(removeModuleSyntax), ...returnLastValue(statements.at(-1))];
  const edited = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), javascript);
  // A `main` that is declared and never mentioned again was meant to run.
  const idleMain = statements.some(declaresMain) && words.indexOf("main") === words.lastIndexOf("main");
  return {
    source: `(async () => {${edited}\n${idleMain ? ";return main()" : ""}})()`,
    uses: namespaces.filter((name) => words.includes(name)),
  };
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

const declaresMain = (node: AnyNode): boolean => node.type === "FunctionDeclaration" && node.id?.name === "main";

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
