import { cp, mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";
import type { Peer } from "../peers.ts";
import { CODEMAP } from "../stage.ts";
import { type Corpus, remembered } from "./corpus.ts";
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

/** Runs commands in a copy of a corpus, with a throwaway home, and gives what the last one prints. */
async function printedIn({ code }: Corpus, ...commands: string[][]): Promise<string> {
  const home = await mkdtemp(path.join(os.tmpdir(), "codemap-accuracy-"));
  const cwd = path.join(home, "code");
  const env = { HOME: home, CODEMAP_CACHE_DIR: path.join(home, "cache"), CODEMAPPER_BIN: "", DO_NOT_TRACK: "1" };
  try {
    await cp(code, cwd, { recursive: true });
    let stdout = "";
    for (const [program = "", ...args] of commands)
      ({ stdout } = await execa(program, args, { cwd, env, stdin: "ignore" }));
    return stdout;
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

export const ourEdges = async (corpus: Corpus): Promise<ReportedEdge[]> =>
  JSON.parse(await printedIn(corpus, [...CODEMAP, "edges", "--json"]));

/** The peers' versions are pinned, so each indexes a corpus only once. */
export async function peerEdges({ name, index }: Peer, corpus: Corpus): Promise<ReportedEdge[]> {
  const source = SOURCES[name];
  if (!source) throw new Error(`Expected one of ${Object.keys(SOURCES).join(", ")}, but got ${name}`);
  const rows: Row[] = await remembered(`edges-${name.replace(/\W/g, "-")}-${corpus.id}`, async () =>
    JSON.parse(await printedIn(corpus, index, ["python3", "-c", PRINT_ROWS, source.database, source.query])),
  );
  return rows.map(([path, line, lastLine, callee, calleePath, first, last]) => ({
    path,
    line,
    lastLine,
    callee,
    calleePath,
    calleeLines: [first, last],
  }));
}
