import path from "node:path";
import type { Gap, GapReason } from "../index/gaps.ts";
import type { ProjectIndex } from "../index/project-index.ts";
import type { FileFacts } from "../languages/facts.ts";
import { MANIFEST } from "../languages/registry.ts";
import type { Graph } from "../resolve/graph.ts";
import { countsInWords, FILES_HIDDEN, type Item, notice, tally } from "./items.ts";
import { displayPath, type Target } from "./target.ts";

const EXAMPLES = 3;
/** These hold no code, or only repeat it. */
const HARMLESS: GapReason[] = ["symbolic link", "nested worktree", "binary", "XML"];

/** The index as one call may see it. Files are named from the root of the index. */
export class View {
  readonly graph: Graph;
  /** A file, or a folder with its slash, or empty for everything. */
  readonly scope: string;
  private readonly prefix: string;
  private hidFiles = false;

  constructor(
    readonly index: ProjectIndex,
    readonly target: Target,
    private readonly readable: (file: string) => boolean,
  ) {
    this.graph = index.graph;
    const scope = displayPath(index.root, target.real);
    this.scope = scope === "." ? "" : scope + (target.isFile ? "" : "/");
    this.prefix = displayPath(target.project, index.root);
  }

  /** The path that results give for a file. */
  show(file: string): string {
    return this.prefix === "." ? file : path.posix.join(this.prefix, file);
  }

  absolute(file: string): string {
    return `${this.index.root}${path.sep}${file}`;
  }

  canRead(file: string): boolean {
    const readable = this.readable(this.absolute(file));
    this.hidFiles ||= !readable;
    return readable;
  }

  inScope(file: string): boolean {
    return this.target.isFile ? file === this.scope : file.startsWith(this.scope);
  }

  /** Whether calls in a file count. A file as the scope only picks a definition. */
  inReach(file: string): boolean {
    return this.target.isFile || this.inScope(file);
  }

  /** The source files in scope that may be read. */
  files(): FileFacts[] {
    const files: FileFacts[] = [];
    for (const facts of this.graph.files()) {
      if (facts.language !== MANIFEST && this.inScope(facts.path) && this.canRead(facts.path)) files.push(facts);
    }
    return files;
  }

  sizeOf(files: FileFacts[]): number {
    return files.reduce((sum, { path }) => sum + (this.index.entries.get(path)?.size ?? 0), 0);
  }

  gaps(): Gap[] {
    return this.index.gaps().filter((gap) => this.inReach(gap.path) && this.canRead(gap.path));
  }

  /** What the answer so far may lack. `map` alone asks for the harmless gaps too. */
  caveats(gaps = this.gaps().filter(({ reason }) => !HARMLESS.includes(reason))): Item<"notice">[] {
    const notices: Item<"notice">[] = [];
    if (gaps.length > 0) {
      const examples = gaps
        .toSorted((a, b) => gravity(b) - gravity(a) || a.path.localeCompare(b.path))
        .slice(0, EXAMPLES)
        .map((gap) => `${this.show(gap.path)} (${gap.reason})`);
      const counts = countsInWords(tally(gaps, ({ reason }) => reason));
      const message = `Not indexed in full: ${gaps.length > EXAMPLES ? `${counts}; such as ` : ""}${examples.join(", ")}.`;
      notices.push(notice("index_gaps", message, "Use grep if these files matter."));
    }
    if (this.hidFiles) notices.push(FILES_HIDDEN);
    return notices;
  }
}

const gravity = ({ reason }: Gap): number => (reason === "parser failed" ? 2 : reason === "syntax errors" ? 0 : 1);
