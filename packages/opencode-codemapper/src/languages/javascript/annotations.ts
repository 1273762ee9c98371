import type { Node, TSSignature, TSTypeParameterDeclaration, TSTypeParameterInstantiation } from "oxc-parser";
import {
  allOf,
  awaited,
  builtin,
  element,
  imported,
  indexed,
  instance,
  invoke,
  made,
  member,
  path,
  scopeValue,
  THIS,
  tuple,
  union,
} from "../expressions.ts";
import { CALL_MEMBER, type Expr, Flag, NEW_MEMBER, Op } from "../facts.ts";
import { signatureValue } from "./functions.ts";
import { dottedNames, memberName, stringOf } from "./syntax.ts";
import type { Walker } from "./walker.ts";

/** The compiler's own types that compute one type from another. */
const OPERATORS = new Map<string, (type: Expr) => Expr>([
  ...["Partial", "Readonly", "Required", "NonNullable", "NoInfer", "Omit", "Pick", "Exclude", "Extract"].map(
    (name) => [name, (type: Expr) => type] as const,
  ),
  ["Awaited", awaited],
  ["ReturnType", invoke],
  ["InstanceType", made],
]);

/** A type, as an expression for one of its instances. */
export function annotation(walker: Walker, node: Node | null | undefined): Expr {
  const of = (inner: Node | null | undefined) => annotation(walker, inner);
  switch (node?.type) {
    case "TSTypeAnnotation":
    case "TSOptionalType":
      return of(node.typeAnnotation);
    case "TSTypeReference":
      return namedType(walker, node.typeName, node.typeArguments);
    case "TSStringKeyword":
      return builtin("String");
    case "TSNumberKeyword":
      return builtin("Number");
    case "TSThisType":
      return THIS;
    case "TSArrayType":
      return builtin("Array", of(node.elementType));
    case "TSTupleType":
      return tupleOf(node.elementTypes.map(of));
    case "TSRestType":
      return element(of(node.typeAnnotation));
    case "TSNamedTupleMember":
      return of(node.elementType);
    case "TSUnionType":
      return union(node.types.map(of));
    case "TSIntersectionType":
      return [Op.All, ...node.types.map(of)];
    case "TSTypeOperator":
      return node.operator === "readonly" ? of(node.typeAnnotation) : null;
    case "TSFunctionType":
      return signatureValue(walker, node);
    case "TSConstructorType":
      return scopeValue(
        walker.out.open("object", undefined, () => walker.out.bind(NEW_MEMBER, signatureValue(walker, node))),
      );
    case "TSTypeLiteral":
      return scopeValue(walker.out.open("object", undefined, () => typeMembers(walker, node.members)));
    case "TSTypeQuery":
      return node.exprName.type === "TSImportType" ? importType(node.exprName) : dotted(node.exprName);
    case "TSImportType":
      return instance(importType(node), typeArguments(walker, node.typeArguments));
    case "TSIndexedAccessType": {
      const key = node.indexType.type === "TSLiteralType" ? stringOf(node.indexType.literal) : undefined;
      if (key !== undefined) return member(of(node.objectType), key);
      return indexed(of(node.objectType));
    }
    case "TSConditionalType": {
      const test = walker.out.text.slice(node.extendsType.start, node.extendsType.end);
      for (const [, name = ""] of test.matchAll(/\binfer\s+(\w+)/g)) walker.opaqueTypes.add(name);
      const result = union([of(node.trueType), of(node.falseType)]);
      walker.opaqueTypes.clear();
      return result;
    }
    case "TSMappedType":
      return builtin("Record", null, of(node.typeAnnotation));
    case "TSTypePredicate":
      return builtin("Proof", of(node.typeAnnotation));
    default:
      return null;
  }
}

/** A tuple is an array too. */
export const tupleOf = (items: Expr[]): Expr => allOf([tuple(items), builtin("Array", union(items))]);

export function namedType(walker: Walker, name: Node, args: TSTypeParameterInstantiation | null | undefined): Expr {
  const type = dotted(name);
  const typeArgs = typeArguments(walker, args);
  if (typeof type !== "string") return instance(type, typeArgs);
  if (walker.opaqueTypes.has(type)) return null;
  const operator = typeArgs && OPERATORS.get(type);
  return operator ? operator(typeArgs[0] ?? null) : instance(type, typeArgs);
}

export const typeArguments = (walker: Walker, node: TSTypeParameterInstantiation | null | undefined) =>
  node?.params.map((type) => annotation(walker, type));

export function typeParameters(walker: Walker, node: TSTypeParameterDeclaration | null | undefined): void {
  for (const { name, constraint, default: fallback } of node?.params ?? []) {
    walker.out.generic(name.name, annotation(walker, constraint ?? fallback));
  }
}

/** Binds the members of an interface or an object type. With an `owner`, its methods become symbols. */
export function typeMembers(walker: Walker, members: TSSignature[], owner?: string): void {
  const { out } = walker;
  const symbols = new Map<string, number>();
  for (const node of members) {
    if (node.type === "TSIndexSignature") {
      const value = annotation(walker, node.typeAnnotation);
      for (const name of ["@index", "@property"]) out.bind(name, value);
    } else if (node.type === "TSCallSignatureDeclaration") out.bind(CALL_MEMBER, signatureValue(walker, node));
    else if (node.type === "TSConstructSignatureDeclaration") out.bind(NEW_MEMBER, signatureValue(walker, node));
    else {
      const name = memberName(node, out.text);
      const isMethod = node.type === "TSMethodSignature";
      if (isMethod && node.kind !== "method") {
        if (node.kind === "get") out.bind(name, annotation(walker, node.returnType));
        continue;
      }
      const value = isMethod ? signatureValue(walker, node) : annotation(walker, node.typeAnnotation);
      if (!owner || !(isMethod || node.typeAnnotation?.typeAnnotation.type === "TSFunctionType")) {
        out.bind(name, value);
        continue;
      }
      const signature = out.text.slice(node.start, node.end).replace(/[;,]$/, "");
      const symbol = out.extend(symbols.get(name), node) ?? out.symbol(name, "method", node, { owner, signature });
      symbols.set(name, symbol);
      out.bind(name, value, Flag.Abstract, symbol);
    }
  }
}

function dotted(node: Node): Expr {
  const [root, ...rest] = dottedNames(node);
  return root === undefined ? null : path(root === "this" ? THIS : root, rest);
}

const importType = (node: Extract<Node, { type: "TSImportType" }>): Expr =>
  path(imported(node.source.value), node.qualifier ? dottedNames(node.qualifier) : []);
