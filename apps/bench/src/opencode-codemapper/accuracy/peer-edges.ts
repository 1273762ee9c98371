import { execa } from "execa";
import type { ReportedEdge } from "./score.ts";

/** The peers export no call sites, so these are read from their databases. One keeps only each caller's lines. */
const SOURCES: Record<string, { database: string; query: string }> = {
  "@colbymchenry/codegraph": {
    database: ".codegraph/codegraph.db",
    query: `select s.file_path, e.line, e.line, t.name, t.file_path, t.start_line, t.end_line
      from edges e join nodes s on s.id = e.source join nodes t on t.id = e.target
      where e.kind in ('calls', 'instantiates')`,
  },
  "@optave/codegraph": {
    database: ".codegraph/graph.db",
    query: `select s.file, s.line, case s.kind when 'file' then 1000000 else coalesce(s.end_line, s.line) end,
        t.name, t.file, t.line, coalesce(t.end_line, t.line)
      from edges e join nodes s on s.id = e.source_id join nodes t on t.id = e.target_id
      where e.kind = 'calls'`,
  },
};

// Node 20 has no SQLite, and Python has.
const PRINT_ROWS =
  "import json, sqlite3, sys; print(json.dumps(list(sqlite3.connect(sys.argv[1]).execute(sys.argv[2]))))";

type Row = [string, number, number, string, string, number, number];

/** The call edges in the index that a peer has left in `cwd`. */
export async function peerEdges(peer: string, cwd: string): Promise<ReportedEdge[]> {
  const source = SOURCES[peer];
  if (!source) throw new Error(`Expected one of ${Object.keys(SOURCES).join(", ")}, but got ${peer}`);
  const { stdout } = await execa("python3", ["-c", PRINT_ROWS, source.database, source.query], { cwd });
  return JSON.parse(stdout).map(([path, line, lastLine, callee, calleePath, first, last]: Row) => ({
    path,
    line,
    lastLine,
    callee,
    calleePath,
    calleeLines: [first, last],
  }));
}
