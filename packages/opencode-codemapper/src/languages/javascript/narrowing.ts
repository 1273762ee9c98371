import type { IfStatement, Node } from "oxc-parser";
import { instance, member, union } from "../expressions.ts";
import { type Expr, Flag } from "../facts.ts";
import { dottedNames } from "./syntax.ts";
import type { Walker } from "./walker.ts";

/** A variable or a dotted path, and the type that a test proves for it. */
type Proof = [subject: string, type: Expr];

const EXITS = new Set(["ReturnStatement", "ThrowStatement", "ContinueStatement", "BreakStatement"]);

export function branch(walker: Walker, { test, consequent, alternate }: IfStatement): void {
  const negated = (node: Node) =>
    node.type === "UnaryExpression" && node.operator === "!" ? node.argument : undefined;
  const failed = negated(test);
  if (!failed) {
    guarded(walker, test, () => walker.visit(consequent));
    walker.visit(alternate);
    return;
  }
  const proofs = prove(walker, failed);
  walker.visit(consequent);
  if (alternate) given(walker, proofs, () => walker.visit(alternate));
  const last = consequent.type === "BlockStatement" ? consequent.body.at(-1) : consequent;
  if (EXITS.has(last?.type ?? "") && walker.out.inFunction) bindProofs(walker, proofs);
}

/** Visits a test, and then code that runs only if it held. */
export const guarded = (walker: Walker, test: Node, walk: () => Expr): Expr => given(walker, prove(walker, test), walk);

/** The value of a path such as `this.error`, with what tests have proved of it. */
export function narrowedPath({ narrowed }: Walker, node: Node, value: Expr): Expr {
  const path = narrowed.size && node.type === "MemberExpression" ? dottedNames(node).join(".") : "";
  return narrowed.has(path) ? union([path, value]) : value;
}

function given(walker: Walker, proofs: Proof[], walk: () => Expr): Expr {
  if (!proofs.length) return walk();
  let value: Expr = null;
  walker.out.open("block", undefined, () => {
    bindProofs(walker, proofs);
    value = walker.out.here(walk());
  });
  return value;
}

/** Visits a test, and gives what holds if it passes. */
function prove(walker: Walker, test: Node): Proof[] {
  if (test.type === "LogicalExpression" && test.operator === "&&") {
    if (!walker.out.descend()) return [];
    const proofs = prove(walker, test.left);
    given(walker, [...proofs], () => {
      proofs.push(...prove(walker, test.right));
      return null;
    });
    walker.out.ascend();
    return proofs;
  }
  if (test.type === "BinaryExpression" && test.operator === "instanceof") {
    walker.visit(test.left);
    const [subject, type] = [dottedNames(test.left).join("."), instance(walker.visit(test.right))];
    return subject ? [[subject, type]] : [];
  }
  const result = walker.visit(test);
  const [subject] = test.type === "CallExpression" && walker.typed ? test.arguments : [];
  return subject?.type === "Identifier" ? [[subject.name, union([member(result, "@proven"), subject.name])]] : [];
}

function bindProofs({ out, narrowed }: Walker, proofs: Proof[]): void {
  for (const [subject, type] of proofs) {
    if (subject.includes(".")) narrowed.add(subject);
    out.bind(subject, type, Flag.Ordered | Flag.Value | Flag.Data);
  }
}
