import type { ExportDefaultDeclaration, ModuleExportName, Node } from "oxc-parser";
import { imported, lastName, member, path, scopeIn, scopeValue } from "../expressions.ts";
import { type Expr, Flag, MODULE_MEMBER } from "../facts.ts";
import { declaration } from "./declarations.ts";
import { GLOBALS } from "./locate.ts";
import { dottedNames, functionIn } from "./syntax.ts";
import type { Walker } from "./walker.ts";

const IMPORT = Flag.Alias | Flag.Private;
const EXPORT = Flag.Alias | Flag.Outward;

const nameOf = (node: ModuleExportName) => (node.type === "Identifier" ? node.name : node.value);

/** Handles an import or an export. False for any other node. */
export function moduleStatement(walker: Walker, node: Node): boolean {
  const { out } = walker;
  switch (node.type) {
    case "ImportDeclaration":
      for (const specifier of node.specifiers) {
        const source = imported(node.source.value);
        const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
        out.bind(
          specifier.local.name,
          specifier.type === "ImportNamespaceSpecifier" ? source : member(source, name),
          IMPORT,
        );
      }
      break;
    case "TSImportEqualsDeclaration":
      out.bind(node.id.name, moduleReference(node.moduleReference), Flag.Alias);
      break;
    case "ExportAllDeclaration":
      if (node.exported) out.bind(nameOf(node.exported), imported(node.source.value), EXPORT);
      else out.add("reexports", imported(node.source.value));
      break;
    case "ExportNamedDeclaration":
      if (node.declaration && !declaration(walker, node.declaration, node)) walker.visit(node.declaration);
      for (const { local, exported } of node.specifiers) {
        const name = nameOf(local);
        out.bind(nameOf(exported), node.source ? member(imported(node.source.value), name) : name, EXPORT);
      }
      break;
    case "ExportDefaultDeclaration":
      exportDefault(walker, node);
      break;
    case "TSExportAssignment": {
      const value = walker.visit(node.expression);
      for (const name of [MODULE_MEMBER, "default"]) out.bind(name, value, EXPORT);
      break;
    }
    default:
      return false;
  }
  if (out.current === 0) walker.format = "module";
  return true;
}

function moduleReference(node: Node): Expr {
  if (node.type === "TSExternalModuleReference") return imported(node.expression.value);
  const [root = "", ...rest] = dottedNames(node);
  return path(root, rest);
}

function exportDefault(walker: Walker, node: ExportDefaultDeclaration): void {
  const { out } = walker;
  const inner = node.declaration;
  if (declaration(walker, inner, node)) {
    const name = "id" in inner && inner.id?.name;
    if (name) out.bind("default", name, EXPORT);
  } else if (dottedNames(inner).length) out.bind("default", walker.visit(inner), EXPORT);
  else {
    const written = functionIn(inner);
    const signature = out.text.slice(node.start, written?.body?.start ?? inner.start);
    const symbol = out.symbol("default", written ? "function" : "static", node, { signature, exported: true });
    const value = out.within(symbol, () => walker.visit(inner, { symbol: written && symbol }));
    out.bind("default", value, Flag.Outward, symbol);
  }
}

/** Settles what only the whole file shows: which symbols leave it, and whether it is a module at all. */
export function finishModule({ out, format }: Walker): void {
  const top = out.scopeAt(0);
  if (format === "script") {
    top.namespace = /\.d\.[cm]?ts$/.test(out.path) ? GLOBALS : "scripts";
    for (const binding of top.bindings) binding[2] &= ~Flag.Private;
    return;
  }
  const leaving = new Set<string | undefined>();
  for (const [name, value, flags] of top.bindings) {
    if (flags & Flag.Outward && typeof value === "string") leaving.add(value);
    const object = name === MODULE_MEMBER ? out.scopes[scopeIn(value) ?? -1] : undefined;
    if (object?.kind === "object") for (const [, held] of object.bindings) leaving.add(lastName(held));
  }
  for (const [name, , , , index] of top.bindings) {
    const symbol = out.symbols[index ?? -1];
    if (symbol && leaving.has(name)) symbol.exported = true;
  }
  if (format === "commonjs" && !top.bindings.some(([name]) => name === "default")) {
    out.bind("default", scopeValue(0), Flag.Outward);
  }
}
