/** All that one file says on its own. It is plain JSON, and depends only on the file's path and text. */
export interface FileFacts {
  /** Relative to the project, with forward slashes. */
  path: string;
  /** "manifest" for the files that only steer imports, such as tsconfig.json and go.mod. */
  language: string;
  symbols: SymbolFact[];
  /** Set when the parser had to skip or guess some of the text. */
  syntaxErrors?: true;
  /** Every name that the file calls or passes on, each between two newlines. */
  mentions: string;
  /** The shared namespaces that the file adds to. */
  namespaces?: string[];
  /** The last names of the types that the file inherits from or adds members to. */
  related?: string[];
  renames?: Rename[];
  routes?: RouteFacts;
  /** A `Body` as text, so that it costs one string until a question reaches the file. A manifest's own text. */
  body: string;
}

export type SymbolKind =
  | "function"
  | "method"
  | "class"
  | "interface"
  | "enum"
  | "type"
  | "static"
  | "heading"
  | "code_block"
  | "endpoint"
  /** A titled block, such as `it("adds", …)`. Its name is the title. */
  | "test";

export interface SymbolFact {
  name: string;
  kind: SymbolKind;
  /** First and last line, counted from 1. */
  lines: [number, number];
  /** The class or object that it is a member of. */
  owner?: string;
  signature?: string;
  exported?: true;
  /** Declared inside a function. */
  local?: true;
  /** Marked as a test in the source, as by `#[test]` or `@Test`. */
  test?: true;
  /** Declares what is defined elsewhere, as a C prototype does. */
  prototype?: true;
  /** Headings only. */
  level?: number;
  /** Endpoints only, whose name is "METHOD route". */
  method?: string;
  route?: string;
  /** Endpoints only: the name without the prefixes of routers, which a `Graph` puts into `name` and `route`. */
  written?: string;
}

/** A string, as literal pieces and the constants between them. */
export type Text = (string | [constant: Expr, written: string])[];

interface RouteEntry {
  /** What it is added to. Null stands for the function or the file around `scope`. */
  router: Expr;
  scope: number;
  path: Text[];
}

export interface EndpointFact extends RouteEntry {
  symbol: number;
}

export interface Mount extends RouteEntry {
  child: Expr;
  /**
   * "own": the path is the child's own prefix, wherever it is mounted. "override": the path replaces that prefix.
   * "folder": the child is a folder, relative to this file. "tree": so too, and the folders in it add to the path.
   */
  role?: "own" | "override" | "folder" | "tree";
}

export interface RouteFacts {
  endpoints: EndpointFact[];
  mounts: Mount[];
}

/** `name` also goes by `alias` here. With a specifier, `name` is that module's default export. */
export type Rename = [name: string, alias: string, specifier?: string];

export interface Body {
  /** The first is the file's own. */
  scopes: Scope[];
  sites: Site[];
  /** The strings that may be parts of routes, by the `at` of their bindings. */
  constants?: Record<number, Text>;
  /** What the build must have for a binding to be in it, by its `at`, for the language's `isBuilt`. */
  conditions?: Record<number, string>;
}

export type ScopeKind = "module" | "block" | "function" | "class" | "object" | "alias";

/** A region that binds names. Function types and object types are scopes too. */
export interface Scope {
  kind: ScopeKind;
  /** -1 for the file's own scope. */
  parent: number;
  bindings: Binding[];
  /** The symbol that this is the inside of. */
  symbol?: number;
  /** Modules whose members are all visible here, as after `import a.*`. */
  opens?: Expr[];
  /** Modules whose members are all members of this one, as after `export * from`. */
  reexports?: Expr[];
  /** Scopes with the same key, in any file of the language, see each other's members. */
  namespace?: string;
  /** Names of the type parameters; each also has a binding, whose value is its bound. */
  generics?: string[];
  /** Classes: supertypes, as instances. Objects: what is spread into them. Functions: the prototype. */
  bases?: Expr[];
  /** Classes: the type that this scope adds its members to, as a Rust `impl` or a Go method does. */
  extends?: Expr;
  /** Functions: the type of each parameter, less the receiver. */
  parameters?: Expr[];
  /** Functions: the fewest and most arguments, if not the number of parameters. -1 stands for no limit. */
  arity?: [number, number];
  /** Functions: the declared result, or else what the body returns. Aliases: the type that they stand for. */
  returns?: Expr;
  /** Functions: the site and the position at which this function is written as an argument. */
  argumentOf?: [site: number, position: number];
  /** Functions and objects: the type that the surrounding code gives them. */
  expected?: Expr;
}

export const Flag = {
  /** Seen only where a type is expected. */
  Type: 1,
  /** Seen only where a value is expected. */
  Value: 2,
  /** Another name for its value, as an import is: a call goes to what the value names. */
  Alias: 4,
  /** Not visible from other modules. */
  Private: 8,
  /** Belongs to the class, not to its instances. */
  Static: 16,
  /** A type parameter. */
  Generic: 32,
  /** A member with no body: calls reach its implementations. */
  Abstract: 64,
  /** Visible only after the point where it is bound. */
  Ordered: 128,
  /** Visible only from other modules, as the `b` of `export { a as b }`. */
  Outward: 256,
  /** Runs when the class is instantiated. */
  Constructor: 512,
  /** Never the target of a call, where a method may have the same name. */
  Data: 1024,
  /** Only ever the target of a call, where a variable may have the same name. */
  Method: 2048,
  /** An alias that is a property in its own right: a call names the property, and reaches what it holds. */
  Holder: 4096,
  /** Left out of the default build, as code for another platform is. A namesake that is in it comes first. */
  Dormant: 8192,
} as const;

/** `at` is a clock that ticks with each binding and site: it tells which came first. */
export type Binding = [name: string, value: Expr, flags: number, at: number, symbol?: number];

/** The members that make an instance callable, and constructible. */
export const CALL_MEMBER = "@call";
export const NEW_MEMBER = "@new";
/** What a module stands for as a whole, as after `module.exports = …`. */
export const MODULE_MEMBER = "@module";

/** Among a file's `related` names, tells that it adds members to every type that meets some bound. */
export const EVERY_TYPE = "*";

export const Via = {
  Call: 0,
  New: 1,
  /** Named without being called here: a callback, a route handler, a JSX tag, a bare decorator. */
  Reference: 2,
} as const;
export type Via = (typeof Via)[keyof typeof Via];

export type Site = [
  callee: Expr,
  /** The line of the callee's name. */
  line: number,
  scope: number,
  at: number,
  /** The enclosing symbol, or -1. */
  caller: number,
  via: Via,
  args: Expr[],
  typeArgs?: Expr[],
];

export const Op = {
  Member: 0,
  Instance: 1,
  Import: 2,
  Scope: 3,
  This: 4,
  Super: 5,
  Element: 6,
  Index: 7,
  Slot: 8,
  Await: 9,
  Tuple: 10,
  Union: 11,
  All: 12,
  Parameter: 13,
  Static: 14,
  Invoke: 15,
  Builtin: 16,
  In: 17,
  New: 18,
  Expected: 19,
} as const;
type Ops = typeof Op;

/** As much of an expression as decides its type. A type is written as an expression for one of its instances. */
export type Expr =
  /** Unknown. */
  | null
  /** A name, looked up through the scopes. */
  | string
  /** The result of the site with this index. */
  | number
  | [op: Ops["Member"], object: Expr, name: string]
  /** An instance of the named type. */
  | [op: Ops["Instance"], type: Expr, ...typeArgs: Expr[]]
  /** What `new` makes of a value. */
  | [op: Ops["New"], type: Expr, ...typeArgs: Expr[]]
  /** The module that the language's `locate` finds for this specifier. */
  | [op: Ops["Import"], specifier: string]
  /** The function, class, object or module that is the scope with this index. */
  | [op: Ops["Scope"], scope: number]
  | [op: Ops["This"]]
  | [op: Ops["Super"]]
  /** What a loop over it yields. */
  | [op: Ops["Element"], iterable: Expr]
  /** What `object[key]` yields. A member named "[key]" is used if there is one. */
  | [op: Ops["Index"], object: Expr, key?: string]
  /** One position of a tuple. */
  | [op: Ops["Slot"], tuple: Expr, position: number]
  | [op: Ops["Await"], promise: Expr]
  | [op: Ops["Tuple"], ...items: Expr[]]
  /** One of these. */
  | [op: Ops["Union"], ...options: Expr[]]
  /** All of these at once. */
  | [op: Ops["All"], ...parts: Expr[]]
  /** What the callee passes to this untyped parameter of a callback. */
  | [op: Ops["Parameter"], scope: number, position: number]
  /** The type that a callee expects of the object that is this scope. */
  | [op: Ops["Expected"], scope: number]
  /** The named type itself, or the class of an instance. */
  | [op: Ops["Static"], type: Expr]
  /** The result of a call that is not written as one, such as a getter's. */
  | [op: Ops["Invoke"], callee: Expr, ...args: Expr[]]
  /** An instance of a type of the language's own library, whatever the name means in this scope. */
  | [op: Ops["Builtin"], name: string, ...typeArgs: Expr[]]
  /** An expression whose names belong to another scope and time than the place that holds it. */
  | [op: Ops["In"], scope: number, at: number, value: Expr];
