import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { TrueCall, Truth } from "../score.ts";

const slashes = (file: string) => file.replaceAll(path.sep, "/");

const SOURCE = /\.[cm]?[jt]sx?$/;

/** Of a folder's own tsconfig.json, only what steers imports applies. */
function importOptions(root: string): ts.CompilerOptions {
  const { config = {} } = ts.readConfigFile(path.join(root, "tsconfig.json"), ts.sys.readFile);
  const { baseUrl, paths, pathsBasePath } = ts.parseJsonConfigFileContent(config, ts.sys, root).options;
  return { baseUrl, paths, pathsBasePath } as ts.CompilerOptions;
}

/** Asks the TypeScript checker what each call, `new` and tagged template in a folder names. */
export function typescriptTruth(root: string): Truth {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => SOURCE.test(file));
  const program = ts.createProgram(
    files.map((file) => path.join(root, file)),
    {
      ...importOptions(root),
      strict: true,
      allowJs: true,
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
    // JavaScript has few declared types, so there the checker often cannot tell.
    const untyped =
      /\.[cm]?jsx?$/.test(place(name).path) && (!real?.declarations?.length || declarations.some(isAssigned));
    const kind = declarations.some(isIndexable)
      ? "declared"
      : untyped || declarations.some(isSignature) || declarations.some(isLazyImport)
        ? "open"
        : "other";
    calls.push({ ...place(name), startLine: place(call).line, name: name.getText(), kind, targets });
  }

  function walk(node: ts.Node): void {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) record(node, node.expression);
    if (ts.isTaggedTemplateExpression(node)) record(node, node.tag);
    // Some tools count a JSX tag as a call, and some do not.
    if (ts.isJsxOpeningLikeElement(node)) {
      calls.push({ ...place(node), name: node.tagName.getText().replace(/.*\./, ""), kind: "open", targets: [] });
    }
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

/** The checker takes the `a` of `const { a } = await import("x")` for a local variable. */
const isLazyImport = (node: ts.Declaration) =>
  ts.isBindingElement(node) && /=\s*await import\(/.test(node.parent.parent.getText());

const isAssigned = (node: ts.Declaration) =>
  ts.isBinaryExpression(node) ||
  ts.isPropertyAccessExpression(node) ||
  ts.isPropertyAssignment(node) ||
  ts.isShorthandPropertyAssignment(node);

function isIndexable(node: ts.Declaration): boolean {
  if (ts.isPropertyAccessExpression(node) && ts.isBinaryExpression(node.parent)) {
    return ts.isFunctionLike(node.parent.right) && !node.getText().startsWith("this.");
  }
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node) || ts.isClassLike(node)) return true;
  if (ts.isMethodDeclaration(node)) return !isAbstract(node);
  const isVariable = ts.isVariableDeclaration(node) || ts.isBindingElement(node);
  if (isVariable && !ts.findAncestor(node, ts.isFunctionLike)) return true;
  const holds = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  return holds && !!node.initializer && ts.isFunctionLike(bare(node.initializer));
}
