/** One call, as a reference resolver sees it. Paths are relative to the corpus, and lines start at 1. */
export interface TrueCall {
  path: string;
  /** The line of the callee's name. */
  line: number;
  /** Where the call expression starts, if that is earlier: some tools report this line. */
  startLine?: number;
  /** The callee's name as it is written. */
  name: string;
  /**
   * "declared": the target is a function, method, class or module variable of the corpus.
   * "other": it is anything else, such as a parameter or a library's function. An edge to another target is wrong.
   * "open": the resolver cannot tell, or the call goes through a TypeScript interface. It counts for nothing.
   */
  kind: "declared" | "other" | "open";
  /** The declarations of the target: any of them is right. */
  targets: { path: string; line: number; name: string }[];
}

export interface Truth {
  /** The files that the resolver looked at. Edges from others count for nothing. */
  files: string[];
  calls: TrueCall[];
}

/** What `codemap edges --json` prints. */
export interface ReportedEdge {
  path: string;
  line: number;
  /** For a tool that knows only the range of lines in which the call is. */
  lastLine?: number;
  callee: string;
  calleePath: string;
  calleeLines: [number, number];
}

export interface Score {
  wrong: ReportedEdge[];
  missed: TrueCall[];
  precision: number;
  recall: number;
}

const lastName = (callee: string) => callee.split(/\.|::/).at(-1);

/** Several calls of one target on one line count once, on both sides. */
export function score({ files, calls }: Truth, edges: ReportedEdge[]): Score {
  const distinct = unique(calls, ({ path, line, name, targets }) => JSON.stringify([path, line, name, targets]));
  const byFile = new Map(files.map((file): [string, TrueCall[]] => [file, []]));
  for (const call of distinct) byFile.get(call.path)?.push(call);
  const found = new Set<TrueCall>();
  const wrong: ReportedEdge[] = [];
  let right = 0;
  for (const edge of unique(
    edges,
    (one) => `${one.path}:${one.line} ${one.calleePath}:${one.calleeLines}${one.callee}`,
  )) {
    const here = byFile.get(edge.path)?.filter((call) => isAt(edge, call));
    // An edge from a line without a call is some other relation, such as that of a method to its overrides.
    if (!here?.length) continue;
    const hits = here.filter(({ targets }) => targets.some((target) => names(edge, target)));
    for (const call of hits) found.add(call);
    if (hits.some(({ kind }) => kind === "declared")) right++;
    else if (!hits.length && !here.some(({ kind, name }) => kind === "open" && name === lastName(edge.callee)))
      wrong.push(edge);
  }
  const wanted = distinct.filter(({ kind }) => kind === "declared");
  const missed = wanted.filter((call) => !found.has(call));
  return { wrong, missed, precision: right / (right + wrong.length), recall: 1 - missed.length / wanted.length };
}

const isAt = ({ line, lastLine = line }: ReportedEdge, call: TrueCall) =>
  [call.line, call.startLine ?? call.line].some((at) => line <= at && at <= lastLine);

/** A class's lines hold its methods too, so the name has to agree as well. */
const names = ({ callee, calleePath, calleeLines: [first, last] }: ReportedEdge, target: TrueCall["targets"][number]) =>
  target.path === calleePath && first <= target.line && target.line <= last && target.name === lastName(callee);

const unique = <Item>(items: Item[], key: (item: Item) => string) => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];
