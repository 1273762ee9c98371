import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { TrueCall, Truth } from "../score.ts";

const slashes = (file: string) => file.replaceAll(path.sep, "/");

/** Asks the TypeScript checker what each call, `new` and tagged template in a folder names. */
export function typescriptTruth(root: string): Truth {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\.[cm]?tsx?$/.test(file));
  const program = ts.createProgram(
    files.map((file) => path.join(root, file)),
    {
      strict: true,
      types: [],
      jsx: ts.JsxEmit.Preserve,
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.Preserve,
      allowImportingTsExtensions: true,
    },
  );
  const checker = program.getTypeChecker();
  const own = new Set(files.map(slashes));
  const place = (node: ts.Node) => ({
    path: slashes(path.relative(root, node.getSourceFile().fileName)),
    line: node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1,
  });
  const calls: TrueCall[] = [];

  function record(call: ts.Node, callee: ts.Node): void {
    const inner = bare(callee);
    const name = ts.isPropertyAccessExpression(inner) ? inner.name : inner;
    const named = ts.isMemberName(name) || name.kind === ts.SyntaxKind.SuperKeyword;
    if (!named) return;
    const symbol = checker.getSymbolAtLocation(name);
    const real = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declarations = real?.declarations?.filter((node) => own.has(place(node).path)) ?? [];
    const targets = declarations.map((node) => {
      const declared = ts.getNameOfDeclaration(node);
      return { ...place(declared ?? node), name: declared?.getText().replace(/^["']|["']$/g, "") ?? "default" };
    });
    const kind = declarations.some(isIndexable) ? "declared" : declarations.some(isSignature) ? "open" : "other";
    calls.push({ ...place(name), startLine: place(call).line, name: name.getText(), kind, targets });
  }

  function walk(node: ts.Node): void {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) record(node, node.expression);
    if (ts.isTaggedTemplateExpression(node)) record(node, node.tag);
    node.forEachChild(walk);
  }

  for (const source of program.getSourceFiles()) if (own.has(place(source).path)) walk(source);
  return { files: [...own], calls };
}

function bare(node: ts.Node): ts.Node {
  const wraps = ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) || ts.isAssertionExpression(node);
  return wraps || ts.isSatisfiesExpression(node) ? bare(node.expression) : node;
}

const isAbstract = (node: ts.Declaration) => !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract);

const isSignature = (node: ts.Declaration) =>
  ts.isMethodSignature(node) || ts.isPropertySignature(node) || isAbstract(node);

function isIndexable(node: ts.Declaration): boolean {
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node) || ts.isClassLike(node)) return true;
  if (ts.isMethodDeclaration(node)) return !isAbstract(node);
  const isVariable = ts.isVariableDeclaration(node) || ts.isBindingElement(node);
  if (isVariable && !ts.findAncestor(node, ts.isFunctionLike)) return true;
  const holds = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  return holds && !!node.initializer && ts.isFunctionLike(bare(node.initializer));
}
