import type { Builder } from "../builder.ts";
import type { Expr } from "../facts.ts";
import type { SyntaxNode } from "./syntax-node.ts";

/** What to do at each type of node. An expression's handler gives what is known of its value. */
// biome-ignore lint/suspicious/noConfusingVoidType: handlers of statements give nothing
export type Handlers<State> = Record<string, (node: SyntaxNode, walker: Walker<State>) => Expr | void>;

/** Walks a tree with a table of handlers. Nodes that have none are walked through. */
export class Walker<State = undefined> {
  constructor(
    readonly out: Builder,
    private readonly handlers: Map<string, Handlers<State>[string]>,
    public state: State,
  ) {}

  visit(node: SyntaxNode | undefined): Expr {
    if (!node || !this.out.descend()) return null;
    const handler = this.handlers.get(node.type);
    const value = handler ? handler(node, this) : void this.children(node);
    this.out.ascend();
    return value ?? null;
  }

  /** Visits the children, and gives the value of the last. */
  children(node: SyntaxNode | undefined): Expr {
    let last: Expr = null;
    if (node) for (const child of node.children) last = this.visit(child);
    return last;
  }

  /** Visits a value that is handed on, and so may be a function that is called later. */
  passed(node: SyntaxNode | undefined): Expr {
    const value = this.visit(node);
    if (node) this.out.pass(value, node.end - 1);
    return value;
  }

  /** Runs `walk` in a scope of its own, and gives its value in a form that holds outside. */
  block(walk: () => Expr): Expr {
    let value: Expr = null;
    this.out.open("block", undefined, () => {
      value = this.out.here(walk());
    });
    return value;
  }

  /** Runs `walk` with some of the state changed. */
  using<Result>(changes: Partial<State>, walk: () => Result): Result {
    const { state } = this;
    this.state = { ...state, ...changes };
    const result = walk();
    this.state = state;
    return result;
  }
}

/** Merges tables. A key may list several types, with spaces between them. */
export function handlerTable<State>(...tables: Handlers<State>[]): Map<string, Handlers<State>[string]> {
  const entries = tables.flatMap((table) => Object.entries(table));
  return new Map(entries.flatMap(([types, handler]) => types.split(" ").map((type) => [type, handler] as const)));
}

/** The text of a string literal, without its quotes and its prefix. Undefined for other nodes. */
export function stringValue(node: SyntaxNode | undefined): string | undefined {
  return node?.type.includes("string") ? /^\w*#*(["'`])(.*)\1#*$/s.exec(node.text)?.[2] : undefined;
}
