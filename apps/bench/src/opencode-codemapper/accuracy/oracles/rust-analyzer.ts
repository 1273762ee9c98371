import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import type { TrueCall, Truth } from "../score.ts";

interface Position {
  line: number;
  character: number;
}

/** A vertex or an edge of an LSIF dump. */
interface Entry {
  id: number;
  label: string;
  uri?: string;
  start?: Position;
  end?: Position;
  outV?: number;
  inV?: number;
  inVs?: number[];
}

const CALL = /([A-Za-z_]\w*)(?:::<(?:[^()]|\([^()]*\))*?>)?\(/g;

/** Reads what each name before a `(` refers to out of rust-analyzer's LSIF dump of a crate. */
export async function rustTruth(root: string): Promise<Truth> {
  const env = { CARGO_TARGET_DIR: path.join(root, "..", "target") };
  const { stdout } = await execa("rust-analyzer", ["lsif", root], { env, maxBuffer: 2 ** 30, lines: true });
  const entries = stdout.map((line): Entry => JSON.parse(line));
  const vertices = new Map(entries.map((entry) => [entry.id, entry]));
  const edges = new Map<string, number[]>();
  for (const { label, outV, inV, inVs = [] } of entries) {
    const key = `${label} ${outV}`;
    if (outV !== undefined) edges.set(key, (edges.get(key) ?? []).concat(inV ?? inVs));
  }
  const follow = (from: number[], label: string) => from.flatMap((id) => edges.get(`${label} ${id}`) ?? []);

  const ranges = new Map<number, { path: string; line: number; column: number; before: string; name: string }>();
  const sources = new Map<string, string[]>();
  for (const { id, uri } of entries) {
    const file = uri && path.relative(root, fileURLToPath(uri)).replaceAll(path.sep, "/");
    if (!file || file.startsWith("..")) continue;
    const lines = readFileSync(path.join(root, file), "utf8").split("\n");
    sources.set(file, lines);
    for (const range of follow([id], "contains")) {
      const { start, end } = vertices.get(range) as Required<Entry>;
      const text = lines[start.line] ?? "";
      const name = text.slice(start.character, end.character);
      ranges.set(range, {
        path: file,
        line: start.line + 1,
        column: start.character,
        before: text.slice(0, start.character),
        name,
      });
    }
  }

  const byPlace = new Map([...ranges].map(([id, range]) => [`${range.path}:${range.line}:${range.column}`, id]));
  const calls: TrueCall[] = [];
  for (const [file, lines] of sources) {
    for (const [row, text] of lines.entries()) {
      for (const { 1: name = "", index } of text.matchAll(CALL)) {
        if (/\b(?:fn|struct)\s+$/.test(text.slice(0, index))) continue;
        const results = follow([byPlace.get(`${file}:${row + 1}:${index}`) ?? -1], "next");
        const declared = follow(follow(results, "textDocument/definition"), "item").flatMap(
          (id) => ranges.get(id) ?? [],
        );
        const targets = declared.filter(({ before }) => /\bfn\s+$/.test(before));
        // Code that the configuration leaves out has no results, and `Point(…)` may as well be a pattern.
        const isOpen = !results.length || /^[A-Z]/.test(name);
        const kind = targets.length ? "declared" : isOpen ? "open" : "other";
        calls.push({
          path: file,
          line: row + 1,
          name: name === "Self" ? (declared[0]?.name ?? name) : name,
          kind,
          targets,
        });
      }
    }
  }
  return { files: [...sources.keys()], calls };
}
