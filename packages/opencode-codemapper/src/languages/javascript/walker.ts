import {
  type ArrayExpression,
  type CallExpression,
  type NewExpression,
  type Node,
  type Statement,
  visitorKeys,
} from "oxc-parser";
import type { Builder } from "../builder.ts";
import {
  allOf,
  awaited,
  builtin,
  element,
  imported,
  indexed,
  member,
  SUPER,
  scopeValue,
  slot,
  union,
} from "../expressions.ts";
import { type Binding, type Expr, Flag, MODULE_MEMBER, Op, Via } from "../facts.ts";
import { annotation, tupleOf, typeArguments } from "./annotations.ts";
import { assignment, inherit } from "./assignments.ts";
import { classValue, objectValue } from "./classes.ts";
import { bindPattern, declaration, variables } from "./declarations.ts";
import { mountCall, routeCall } from "./endpoints.ts";
import { functionValue } from "./functions.ts";
import { moduleStatement } from "./modules.ts";
import { branch, guarded, narrowedPath } from "./narrowing.ts";
import { globalPrefix } from "./nest.ts";
import { dottedNames, functionIn, keyName, stringOf, unwrap } from "./syntax.ts";

const STRING = builtin("String");
const OWN_EXPORTS = allOf([scopeValue(0), member(scopeValue(0), MODULE_MEMBER)]);
const LONGEST_TUPLE = 12;
const DECLARES = /^(?:Variable|Function|Class|TS\w+)Declaration$/;

/** What the surrounding code knows of an expression. */
export interface Context {
  /** The variable or property that it is assigned to. */
  name?: string | undefined;
  /** The symbol that has been declared for it. */
  symbol?: number | undefined;
  type?: Expr | undefined;
  /** The `this` of a function that is not an arrow. */
  self?: Expr | undefined;
  isArgument?: boolean;
  isConstructor?: boolean;
  /** Set for an array whose items are taken by position, as they are or once they have settled. */
  positions?: "plain" | "awaited" | undefined;
}

/** Walks statements and expressions. Each expression gives what is known of its value. */
export class Walker {
  self: Expr = null;
  /** The function being walked: its declared result, or what it has been seen to return. */
  result: { declared: Expr; seen: Expr[]; yielded: Expr[] } | undefined;
  /** The class whose fields an assignment to `this.x` gives a type, and which of them want one. */
  fields: { scope: number; untyped: Set<string> | undefined } | undefined;
  /** Functions, classes and objects, to which later assignments may add members, by scope and name. */
  readonly holders = new Map<string, number>();
  /** Names that stand for types only the compiler can work out, such as those after `infer`. */
  readonly opaqueTypes = new Set<string>();
  /** Variables declared with neither a type nor a value, by scope and name. */
  readonly unset = new Map<string, Binding | undefined>();
  /** The paths, such as `this.error`, that a test has told something about. */
  readonly narrowed = new Set<string>();
  /** The names of the variables that are known to hold routers. */
  readonly routers = new Set<string>();
  format: "script" | "commonjs" | "module" = "script";

  constructor(
    readonly out: Builder,
    readonly typed: boolean,
  ) {}

  visit(node: Node | null | undefined, context?: Context): Expr {
    if (!node || !this.out.descend()) return null;
    const value = this.expression(node, context);
    this.out.ascend();
    return value;
  }

  private expression(node: Node, context: Context | undefined): Expr {
    const { out } = this;
    switch (node.type) {
      case "Identifier":
        if (node.name === "exports" && !this.typed) return union([node.name, OWN_EXPORTS]);
        return node.name === "undefined" ? null : node.name;
      case "Literal":
        return typeof node.value === "string" ? STRING : "regex" in node ? builtin("RegExp") : null;
      case "ThisExpression":
        return this.self;
      case "Super":
        return SUPER;
      case "MemberExpression": {
        const object = narrowedPath(this, node.object, this.visit(node.object));
        const name = keyName(node.property, node.computed);
        if (name !== undefined) return object === "module" && name === "exports" ? OWN_EXPORTS : member(object, name);
        if (node.property.type === "Literal") return slot(object, Number(node.property.value));
        const key = this.visit(node.property);
        return object !== null && typeof key === "string" ? [Op.Index, object, key] : indexed(object);
      }
      case "CallExpression":
      case "NewExpression":
        return this.call(node, context);
      case "TaggedTemplateExpression": {
        const tag = this.visit(node.tag);
        this.visit(node.quasi);
        return out.call(tag, nameOffset(node.tag));
      }
      case "TemplateLiteral":
        for (const part of node.expressions) this.visit(part);
        return STRING;
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return functionValue(this, node, context);
      case "ClassExpression":
        return classValue(this, node, context?.symbol, context?.name);
      case "ObjectExpression":
        return objectValue(this, node, context);
      case "ArrayExpression":
        return this.array(node, context);
      case "SpreadElement":
        return element(this.visit(node.argument));
      case "YieldExpression": {
        const value = this.passed(node.argument);
        if (value !== null) this.result?.yielded.push(out.here(node.delegate ? element(value) : value));
        return null;
      }
      case "AwaitExpression":
        return awaited(this.visit(node.argument));
      case "ImportExpression": {
        const specifier = stringOf(node.source);
        return specifier === undefined ? this.visit(node.source) && null : builtin("Promise", imported(specifier));
      }
      case "ChainExpression":
      case "TSNonNullExpression":
      case "TSInstantiationExpression":
        return this.visit(node.expression, context);
      case "TSSatisfiesExpression":
        return this.visit(node.expression, { ...context, type: annotation(this, node.typeAnnotation) });
      case "TSAsExpression":
      case "TSTypeAssertion": {
        const type = annotation(this, node.typeAnnotation);
        if (out.text.slice(node.typeAnnotation.start, node.typeAnnotation.end) === "const") {
          return this.visit(node.expression, { ...context, positions: "plain" });
        }
        this.visit(node.expression, { ...context, type: type ?? context?.type });
        return type;
      }
      case "LogicalExpression":
        if (node.operator === "&&") return guarded(this, node.left, () => this.visit(node.right, context));
        if (node.left.type === "UnaryExpression" && node.left.operator === "!") {
          return guarded(this, node.left.argument, () => this.visit(node.right, context));
        }
        return union([this.visit(node.left), this.visit(node.right, context)]);
      case "ConditionalExpression":
        return union([
          guarded(this, node.test, () => this.visit(node.consequent, shared(context))),
          this.visit(node.alternate, shared(context)),
        ]);
      case "SequenceExpression":
        return node.expressions.map((part) => this.visit(part)).at(-1) ?? null;
      case "AssignmentExpression":
        return assignment(this, node);
      case "JSXOpeningElement": {
        const tag = out.text.slice(node.name.start, node.name.end);
        const [root = "", ...rest] = tag.split(".");
        if (/^[A-Z]|\./.test(tag)) out.reference(rest.reduce<Expr>(member, root), node.name.end - 1);
        for (const attribute of node.attributes) this.visit(attribute);
        return null;
      }
      case "JSXExpressionContainer":
        return this.passed(node.expression);
      case "Decorator":
        if (node.expression.type === "CallExpression") this.visit(node.expression);
        else out.reference(this.visit(node.expression), node.start);
        return null;
      default:
        this.statement(node);
        return null;
    }
  }

  /** Visits a value that is handed on, and so may be a function that is called later. */
  passed(node: Node | null, context?: Context): Expr {
    const value = this.visit(node, context);
    if (node) this.out.pass(value, nameOffset(node));
    return value;
  }

  private statement(node: Node): void {
    const { out } = this;
    switch (node.type) {
      case "ExpressionStatement":
        return void this.visit(node.expression);
      case "VariableDeclaration":
        variables(this, node);
        return;
      case "ReturnStatement":
        this.returns(node.argument);
        return;
      case "BlockStatement":
        if (!node.body.some(({ type }) => DECLARES.test(type))) {
          this.statements(node.body);
          return;
        }
        return void out.open("block", undefined, () => this.statements(node.body));
      case "IfStatement":
        branch(this, node);
        return;
      case "ForOfStatement":
      case "ForInStatement":
        return void out.open("block", undefined, () => {
          const items = element(this.visit(node.right));
          const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
          if (target) bindPattern(this, target, node.type === "ForOfStatement" ? items : STRING, Flag.Private);
          this.visit(node.body);
        });
      case "CatchClause":
        return void out.open("block", undefined, () => {
          if (node.param) bindPattern(this, node.param, null, 0);
          this.statements(node.body.body);
        });
      case "ForStatement":
      case "SwitchStatement":
        return void out.open("block", undefined, () => this.children(node));
      default:
        if (!moduleStatement(this, node) && !declaration(this, node)) this.children(node);
    }
  }

  statements(body: Statement[]): void {
    for (const statement of body) this.visit(statement);
  }

  returns(argument: Node | null): void {
    const { result, out } = this;
    const value = this.passed(argument, { type: result?.declared, name: out.symbols[out.caller]?.name });
    if (result?.declared === null && value !== null) result.seen.push(out.here(value));
  }

  private children(node: Node): void {
    const fields = node as unknown as Record<string, Node | (Node | null)[] | null>;
    for (const key of visitorKeys[node.type] ?? []) {
      const child = fields[key];
      if (!Array.isArray(child)) this.visit(child);
      else for (const item of child) this.visit(item);
    }
  }

  private array({ elements }: ArrayExpression, context: Context | undefined): Expr {
    const inner = context?.type ? { type: element(context.type) } : undefined;
    const items = elements.map((item) => this.passed(item, inner));
    const isTuple =
      context?.positions && items.length <= LONGEST_TUPLE && !elements.some((item) => item?.type === "SpreadElement");
    return isTuple
      ? tupleOf(context.positions === "awaited" ? items.map(awaited) : items)
      : builtin("Array", union(items));
  }

  private call(node: CallExpression | NewExpression, context: Context | undefined): Expr {
    const { out } = this;
    const target = unwrap(node.callee);
    const method = target.type === "MemberExpression" ? (keyName(target.property, target.computed) ?? "") : "";
    const callee = this.visit(target);
    const specifier = callee === "require" ? stringOf(node.arguments[0]) : undefined;
    if (specifier !== undefined) {
      if (this.format === "script") this.format = "commonjs";
      return imported(specifier);
    }
    const block = node.type === "CallExpression" ? (testBlock(out, node) ?? routeCall(this, node, method)) : undefined;
    const { mark } = out.routes;
    const joins =
      method === "all" &&
      Array.isArray(callee) &&
      callee[1] === "Promise" &&
      node.arguments[0]?.type === "ArrayExpression";
    const inner: Context = { isArgument: true, name: context?.name, positions: joins ? "awaited" : undefined };
    const args = out.within(block, () => node.arguments.map((argument) => this.passed(argument, inner)));
    if (method === "inherits" || callee === "inherits") inherit(this, args);
    if (node.type === "CallExpression") mountCall(this, node, method, args, mark);
    if (node.type === "CallExpression" && method === "setGlobalPrefix") globalPrefix(out, node);
    if (target.type === "MemberExpression" && (method === "call" || method === "apply" || method === "bind")) {
      out.pass(Array.isArray(callee) ? (callee[1] as Expr) : null, nameOffset(target.object));
    }
    const via = node.type === "NewExpression" ? Via.New : Via.Call;
    const result = out.call(callee, nameOffset(target), args, via, typeArguments(this, node.typeArguments));
    return joins ? builtin("Promise", args[0] ?? null) : result;
  }
}

/** What holds for each branch of an expression. A symbol is declared for only one thing. */
const shared = (context: Context | undefined): Context | undefined => context && { ...context, symbol: undefined };

/** The symbol of `it("adds", …)`. */
function testBlock(out: Builder, node: CallExpression): number | undefined {
  const title = stringOf(node.arguments[0]);
  if (title === undefined || !node.arguments.some(functionIn)) return undefined;
  const [runner, modifier] = dottedNames(node.callee.type === "CallExpression" ? node.callee.callee : node.callee);
  return (runner === "it" || runner === "test") && modifier !== "describe"
    ? out.symbol(title, "test", node)
    : undefined;
}

/** Where the last name of an expression is written. */
function nameOffset(node: Node): number {
  const inner = unwrap(node);
  return inner.type === "MemberExpression" ? inner.property.start : inner.start;
}
