import type { Language, Tree } from "web-tree-sitter";

// web-tree-sitter's own nodes cross into WebAssembly for every property, which costs more than the parse itself.
// These read the same tree straight from the parser's memory. The offsets are those of `Subtree` in subtree.h and
// `TSLanguage` in parser.h; the runtime's version is pinned, and the tests compare both views node by node.

export interface WasmMemory {
  buffer: ArrayBuffer;
}

/** In 32-bit words. */
const Heap = { padding: 1, size: 4, childCount: 9, symbol: 10, flags: 11, production: 16 } as const;
const Grammar = { aliasLength: 9, fieldSlices: 16, fieldEntries: 17, metadata: 18, aliases: 21 } as const;
const HEAP_EXTRA = 4;
const INLINE_EXTRA = 8;
const ERROR_SYMBOL = 0xffff;
const NO_CHILDREN: SyntaxNode[] = [];

export class SyntaxNode {
  private named: SyntaxNode[] | undefined;

  constructor(
    private readonly reader: TreeReader,
    /** The subtree's address, or 0 for a leaf. */
    private readonly address: number,
    readonly type: string,
    /** The field of its parent that this node is in. */
    readonly role: string | undefined,
    readonly start: number,
    readonly end: number,
  ) {}

  get text(): string {
    return this.reader.text.slice(this.start, this.end);
  }

  /** The named children, without comments. */
  get children(): SyntaxNode[] {
    this.named ??= this.address ? this.reader.children(this.address, this.start, false) : NO_CHILDREN;
    return this.named;
  }

  /** The first named child in this field. */
  field(role: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.role === role) return child;
    return undefined;
  }

  fields(role: string): SyntaxNode[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The first named child of this type. */
  child(type: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.type === type) return child;
    return undefined;
  }

  /** Whether a keyword or an operator, such as "static", is among the children. */
  has(token: string): boolean {
    return !!this.address && this.reader.children(this.address, this.start, true).some(({ type }) => type === token);
  }

  /** The text before `body`, or all of it. */
  textBefore(body: SyntaxNode | undefined): string {
    return this.reader.text.slice(this.start, body?.start ?? this.end);
  }
}

/** Turns the trees of one grammar into `SyntaxNode`s. */
export class TreeReader {
  text = "";
  private words = new Uint32Array();
  private halves = new Uint16Array();
  private bytes = new Uint8Array();
  private readonly types: string[];
  private readonly fieldNames: (string | null)[];
  private readonly tables: Record<keyof typeof Grammar, number>;

  constructor(
    private readonly memory: WasmMemory,
    language: Language,
  ) {
    // The engine compares interned strings by address, and property keys are interned.
    const intern = (name: string) => Object.keys({ [name]: 0 })[0] as string;
    this.types = language.types.map(intern);
    this.fieldNames = language.fields.map((name) => name && intern(name));
    const struct = new Uint32Array(memory.buffer, addressOf(language));
    const word = (index: number) => struct[index] as number;
    this.tables = {
      aliasLength: word(Grammar.aliasLength) & 0xffff,
      fieldSlices: word(Grammar.fieldSlices) >>> 1,
      fieldEntries: word(Grammar.fieldEntries),
      metadata: word(Grammar.metadata),
      aliases: word(Grammar.aliases) >>> 1,
    };
  }

  root(tree: Tree, text: string): SyntaxNode {
    const { buffer } = this.memory;
    this.text = text;
    this.words = new Uint32Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.bytes = new Uint8Array(buffer);
    const { id, type, startIndex, endIndex } = tree.rootNode;
    const subtree = this.words[id >>> 2] as number;
    return new SyntaxNode(this, subtree & 1 ? 0 : subtree >>> 2, type, undefined, startIndex, endIndex);
  }

  children(address: number, start: number, tokens: boolean): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    this.collect(address, start, undefined, tokens, found);
    return found;
  }

  /** Hidden nodes hand their children, and their field, to the visible node above them. */
  private collect(address: number, start: number, role: string | undefined, tokens: boolean, found: SyntaxNode[]) {
    const { words, halves, bytes, tables } = this;
    const count = words[address + Heap.childCount] as number;
    const production = count && (words[address + Heap.production] as number) >>> 16;
    let offset = start;
    let position = 0;
    for (let index = 0; index < count; index++) {
      const slot = address - 2 * (count - index);
      const head = words[slot] as number;
      const child = head & 1 ? 0 : head >>> 2;
      const tail = words[slot + 1] as number;
      // Lengths are in bytes of UTF-16. A parent starts where its first child does, after that child's padding.
      if (index > 0) offset += (child ? (words[child + Heap.padding] as number) : (tail >>> 16) & 0xff) >>> 1;
      const from = offset;
      offset += (child ? (words[child + Heap.size] as number) : tail >>> 24) >>> 1;
      let symbol = child ? (words[child + Heap.symbol] as number) & 0xffff : (head >>> 8) & 0xff;
      const inner = child && words[child + Heap.childCount] ? child : 0;
      const extra = child ? (words[child + Heap.flags] as number) & HEAP_EXTRA : head & INLINE_EXTRA;
      if (symbol === ERROR_SYMBOL) {
        found.push(new SyntaxNode(this, inner, "ERROR", undefined, from, offset));
        if (!extra) position++;
        continue;
      }
      if (extra) continue;
      const at = position++;
      if (production) symbol = halves[tables.aliases + production * tables.aliasLength + at] || symbol;
      const metadata = tables.metadata + 3 * symbol;
      const visible = symbol < this.types.length && bytes[metadata];
      if (visible ? !tokens && !bytes[metadata + 1] : !inner) continue;
      const field = (production && this.fieldAt(production, at)) || role;
      if (visible) found.push(new SyntaxNode(this, inner, this.types[symbol] as string, field, from, offset));
      else this.collect(inner, from, field, tokens, found);
    }
  }

  private fieldAt(production: number, position: number): string | null | undefined {
    const { halves, bytes, tables } = this;
    const slice = tables.fieldSlices + 2 * production;
    let entry = tables.fieldEntries + 4 * (halves[slice] as number);
    for (let left = halves[slice + 1] as number; left > 0; left--, entry += 4) {
      const inherited = bytes[entry + 3];
      if (bytes[entry + 2] === position && !inherited) return this.fieldNames[halves[entry >>> 1] as number];
    }
    return undefined;
  }
}

const addressOf = (language: Language) => (language as unknown as [number])[0];
