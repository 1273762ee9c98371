import { writeBody } from "./body-text.ts";
import { isBlanket, lastName, scopeIn } from "./expressions.ts";
import {
  type Binding,
  type Body,
  EVERY_TYPE,
  type Expr,
  type FileFacts,
  Flag,
  Op,
  type Rename,
  type Scope,
  type ScopeKind,
  type Site,
  type SymbolFact,
  type SymbolKind,
  Via,
} from "./facts.ts";
import { Routes } from "./routes.ts";

/** The name under which a call of the base class's constructor is mentioned. */
export const SUPER_CALL = "super";

const LONGEST_SIGNATURE = 200;
/** Keeps the walk within the stack. */
const DEEPEST_NESTING = 500;

export interface Span {
  start: number;
  end: number;
}

export interface SymbolDetails {
  owner?: string | undefined;
  /** The declaration's head. Runs of white space in it become one space. */
  signature?: string | undefined;
  exported?: boolean | undefined;
  test?: boolean | undefined;
}

/** Collects one file's facts while a language module walks its tree. Positions are offsets into `text`. */
export class Builder {
  readonly symbols: SymbolFact[] = [];
  readonly scopes: Scope[] = [{ kind: "module", parent: -1, bindings: [] }];
  readonly sites: Site[] = [];
  /** The scope that bindings and sites go to. */
  current = 0;
  /** The symbol that sites are attributed to, or -1. */
  caller = -1;
  /** Whether the code being walked is left out of the default build. */
  dormant = false;
  /** Or, if only the project's manifests can tell, what that depends on. */
  condition: string | undefined;
  syntaxErrors = false;
  readonly routes = new Routes(this);
  /** Ticks with each binding and site. */
  clock = 0;
  private functionDepth = 0;
  private depth = 0;
  private readonly lineStarts = [0];
  private readonly conditions: Record<number, string> = {};
  private readonly passed: Site[] = [];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
  }

  get scope(): Scope {
    return this.scopeAt(this.current);
  }

  get inFunction(): boolean {
    return this.functionDepth > 0;
  }

  /** Goes one level down the tree. Past the limit it says no, and the file counts as read in part. */
  descend(): boolean {
    const fits = this.depth < DEEPEST_NESTING;
    if (fits) this.depth++;
    else this.syntaxErrors = true;
    return fits;
  }

  ascend(): void {
    this.depth--;
  }

  scopeAt(index: number): Scope {
    return this.scopes[index] as Scope;
  }

  /** The innermost open scope of one of these kinds, or the file's. */
  nearest(...kinds: ScopeKind[]): number {
    let index = this.current;
    while (index > 0 && !kinds.includes(this.scopeAt(index).kind)) index = this.scopeAt(index).parent;
    return index;
  }

  line(offset: number): number {
    let low = 0;
    for (let high = this.lineStarts.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((this.lineStarts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  offsetOf(line: number): number {
    return this.lineStarts[line - 1] ?? 0;
  }

  /** Stretches a symbol, if there is one, over a further declaration of it, such as an overload. */
  extend(index: number | undefined, span: Span): number | undefined {
    const symbol = this.symbols[index ?? -1];
    if (symbol) symbol.lines[1] = this.line(span.end - 1);
    return index;
  }

  symbol(name: string, kind: SymbolKind, span: Span, details: SymbolDetails = {}): number {
    const symbol: SymbolFact = { name, kind, lines: [this.line(span.start), this.line(span.end - 1)] };
    if (details.owner) symbol.owner = details.owner;
    if (details.signature) symbol.signature = oneLine(details.signature);
    if (details.exported) symbol.exported = true;
    if (details.test) symbol.test = true;
    if (this.inFunction && kind !== "endpoint" && kind !== "test") symbol.local = true;
    return this.symbols.push(symbol) - 1;
  }

  /** Runs `walk` inside a new scope, and gives that scope's index. Sites in it belong to `symbol`, if there is one. */
  open(kind: ScopeKind, symbol: number | undefined, walk: (scope: Scope, index: number) => void): number {
    const { current, caller, functionDepth } = this;
    const scope: Scope = { kind, parent: current, bindings: [] };
    const index = this.scopes.push(scope) - 1;
    this.current = index;
    if (symbol !== undefined) this.caller = scope.symbol = symbol;
    if (kind === "function") this.functionDepth++;
    walk(scope, index);
    this.current = current;
    this.caller = caller;
    this.functionDepth = functionDepth;
    return index;
  }

  /** Runs `walk` with its sites attributed to `symbol`. */
  within<Result>(symbol: number | undefined, walk: () => Result): Result {
    const { caller } = this;
    this.caller = symbol ?? caller;
    const result = walk();
    this.caller = caller;
    return result;
  }

  /** Binds a name in `scope`; the names in `value` are those of the current scope. */
  bind(name: string, value: Expr, flags = 0, symbol?: number, scope = this.current): void {
    const held = scope === this.current ? value : this.here(value);
    const at = ++this.clock;
    const binding: Binding = [name, held, this.dormant ? flags | Flag.Dormant : flags, at];
    if (symbol !== undefined) binding.push(symbol);
    if (this.condition) this.conditions[at] = this.condition;
    this.scopeAt(scope).bindings.push(binding);
  }

  /** Declares a type parameter of the current scope. */
  generic(name: string, bound: Expr): void {
    this.add("generics", name);
    this.bind(name, bound, Flag.Generic | Flag.Type);
  }

  /** Appends to one of a scope's lists. */
  add(list: "opens" | "reexports" | "bases" | "generics" | "parameters", item: Expr, scope = this.current): void {
    const lists: Partial<Record<typeof list, Expr[]>> = this.scopeAt(scope);
    lists[list] ??= [];
    lists[list].push(item);
  }

  /** Ties an expression to this scope and moment, so that it can be kept elsewhere. */
  here(value: Expr): Expr {
    if (value === null || typeof value === "number" || scopeIn(value) !== undefined) return value;
    if (Array.isArray(value) && value[0] === Op.In) return value;
    return [Op.In, this.current, ++this.clock, value];
  }

  /** Records a call whose callee's name is at `offset`, and gives its result. */
  call(callee: Expr, offset: number, args: Expr[] = [], via: Via = Via.Call, typeArgs?: Expr[]): number {
    const site: Site = [callee, this.line(offset), this.current, ++this.clock, this.caller, via, args];
    if (typeArgs?.length) site.push(typeArgs);
    const index = this.sites.push(site) - 1;
    for (let position = 0; position < args.length; position++) {
      const argument = args[position];
      if (!Array.isArray(argument)) continue;
      for (const option of argument[0] === Op.Union ? (argument.slice(1) as Expr[]) : [argument]) {
        const written = scopeIn(option);
        if (written !== undefined) this.scopeAt(written).argumentOf = [index, position];
      }
    }
    return index;
  }

  /** Records that a function is named without being called. */
  reference(target: Expr, offset: number): void {
    if (lastName(target) !== undefined) this.call(target, offset, [], Via.Reference);
  }

  /** Like `reference`, for a value that is passed on and may or may not be a function. */
  pass(value: Expr, offset: number): void {
    if (typeof value !== "string" && !(Array.isArray(value) && value[0] === Op.Member)) return;
    this.passed.push([value, this.line(offset), this.current, ++this.clock, this.caller, Via.Reference, []]);
  }

  finish(language: string): FileFacts {
    const renames = this.renames();
    const sites = this.sites.concat(this.passedFunctions());
    const mentions = new Set<string>();
    for (const [callee] of sites) {
      const name = Array.isArray(callee) && callee[0] === Op.Super ? SUPER_CALL : lastName(callee);
      if (name) mentions.add(name);
    }
    const body: Body = { scopes: this.scopes, sites };
    if (Object.keys(this.routes.constants).length) body.constants = this.routes.constants;
    if (Object.keys(this.conditions).length) body.conditions = this.conditions;
    const facts: FileFacts = {
      path: this.path,
      language,
      symbols: this.symbols,
      mentions: `\n${[...mentions].join("\n")}\n`,
      body: writeBody(body),
    };
    const namespaces = new Set<string>();
    const related = new Set<string>();
    for (const scope of this.scopes) {
      if (scope.namespace !== undefined) namespaces.add(scope.namespace);
      if (scope.kind !== "class" && scope.kind !== "object") continue;
      if (isBlanket(scope)) related.add(EVERY_TYPE);
      for (const type of [...(scope.bases ?? []), scope.extends, scope.expected]) {
        const name = lastName(type);
        if (name) related.add(name);
      }
    }
    if (namespaces.size) facts.namespaces = [...namespaces];
    if (related.size) facts.related = [...related];
    if (renames.length) facts.renames = renames;
    if (this.routes.mark) facts.routes = this.routes.facts;
    if (this.syntaxErrors) facts.syntaxErrors = true;
    return facts;
  }

  private renames(): Rename[] {
    const renames: Rename[] = [];
    for (const { bindings } of this.scopes) {
      for (const [alias, value, flags, , symbol] of bindings) {
        const type = symbol === undefined ? undefined : this.scopes[scopeIn(value) ?? -1];
        const meant = type?.kind === "alias" ? lastName(type.returns) : undefined;
        if (meant !== undefined && meant !== alias) renames.push([meant, alias]);
        if (!(flags & Flag.Alias) || value === null) continue;
        const name = lastName(value);
        const source = Array.isArray(value) && value[0] === Op.Member ? value[1] : value;
        const specifier = Array.isArray(source) && source[0] === Op.Import ? source[1] : undefined;
        if (specifier !== undefined && (name ?? "default") === "default") renames.push(["default", alias, specifier]);
        else if (name !== undefined && name !== alias) renames.push([name, alias]);
      }
    }
    return renames;
  }

  /** Most values that are passed are plain variables: keep only those that could be functions. */
  private passedFunctions(): Site[] {
    const declared = new Set<string>();
    const variables = new Set<string>();
    for (const { bindings } of this.scopes) {
      for (const [name, , flags, , symbol] of bindings) {
        const known = flags & Flag.Alias || (symbol !== undefined && this.symbols[symbol]?.kind !== "static");
        (known ? declared : variables).add(name);
      }
    }
    const plausible = (name: Expr) => typeof name === "string" && (declared.has(name) || !variables.has(name));
    return this.passed.filter(([value]) =>
      Array.isArray(value) && value[0] === Op.Member ? declared.has(value[2]) || plausible(value[1]) : plausible(value),
    );
  }
}

function oneLine(head: string): string {
  const line = head
    .slice(0, LONGEST_SIGNATURE * 4)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > LONGEST_SIGNATURE ? `${line.slice(0, LONGEST_SIGNATURE)}…` : line;
}
