import type { Builder } from "./builder.ts";
import type { FileFacts } from "./facts.ts";

/** Reads `out.text` and tells `out` what is in it. */
export type Extractor = (out: Builder) => void | Promise<void>;

export interface Language {
  name: string;
  extensions: string[];
  /** Imports the module that holds the parser, so that only the processes that parse pay for it. */
  load(): Promise<{
    extract: Extractor;
    /** Shortens the text before it is parsed. All code stays on its line. */
    condense?(text: string): string;
  }>;
  rules: Rules;
}

/** What the resolver has to know of a language. Languages that share one `Rules` object see each other's names. */
export interface Rules {
  /** Finds the module that an `Import` expression in the file `from` names. Undefined means that it is unknown. */
  locate(specifier: string, from: string, project: Project): Module | undefined;
  /**
   * Where a class's members are visible by their bare names: nowhere (the default), in the class's own body but not
   * in its methods, or everywhere inside it, inherited ones included.
   */
  bareMembers?: "body" | "everywhere";
  /** Methods of one name are told apart by their parameters, across base classes too. */
  overloads?: true;
  /** Scopes with `extends` add members to types that are declared elsewhere. */
  extensions?: true;
  /** Types are embedded, not inherited from: only a call through an interface reaches implementations. */
  embeds?: true;
  /** A type implements an interface by having its methods. */
  structural?: true;
  /** Calling a type converts a value: it refers to the type, and is no call. */
  conversions?: true;
  /** `Trait::method(value)` calls the value's own method. */
  traits?: true;
  /** Whether the default build of the file `from` meets one of its `conditions`. */
  isBuilt?(condition: string, from: string, project: Project): boolean;
  /** The module in which a name that no scope binds is looked up, before the library. */
  ambient?(from: string, project: Project): Module | undefined;
  /** The types of the standard library that values pass through, in the notation of resolve/library.ts. */
  library?: string;
}

export interface Module {
  /** The file whose top scope holds the members. */
  file?: string | undefined;
  /** The path to the module within that file, if it is written inline there. */
  inline?: string[];
  /** The `namespace` of the scopes that hold the members. */
  namespace?: string | undefined;
  /** Finds a member that is a module itself. */
  child?(name: string): Module | undefined;
  /** Not part of the project. */
  external?: true;
  /** The name under which something outside the project was reached. */
  name?: string;
}

export const EXTERNAL_MODULE: Module = { external: true };

/** The indexed files, as module resolution sees them. Paths are relative to the project, with forward slashes. */
export interface Project {
  /** The name of the project's own folder, which may itself be a package. */
  name: string;
  file(path: string): FileFacts | undefined;
  paths(): Iterable<string>;
  /** The paths of the manifests with this file name. */
  manifests(name: string): string[];
  /** The text of a manifest, or of another file that a manifest points at. */
  read(path: string): string | undefined;
  hasNamespace(key: string): boolean;
  /** Computes a value once, until a manifest changes or a file comes or goes. */
  memo<Value>(key: string, compute: () => Value): Value;
}
