import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Benchmark } from "../../benchmark.ts";
import { downloaded } from "../downloads.ts";
import { installPeers } from "../peers.ts";
import { CODEMAP, onStage, type Stage } from "../stage.ts";
import { ecosystems } from "./ecosystems.ts";
import { peerEdges } from "./peer-edges.ts";
import { type Score, score, type Truth } from "./score.ts";

type Language = keyof typeof ecosystems;

const CORPORA: Record<Language, [name: string, version: string][]> = {
  TypeScript: [
    ["rxjs", "7.8.2"],
    ["zod", "4.6.7"],
    ["mobx", "6.13.5"],
    ["@trpc/server", "11.0.0"],
  ],
  Python: [["rich", "13.9.4"]],
  Go: [["github.com/gin-gonic/gin", "v1.10.0"]],
  Rust: [["regex-syntax", "0.8.5"]],
  Java: [["org.jsoup:jsoup", "1.18.1"]],
};

const PRECISION = 0.97;
const RECALL = 0.85;

async function corpus(language: Language, name: string, version: string): Promise<{ code: string; truth: Truth }> {
  const { download, truth } = ecosystems[language];
  const folder = await downloaded(`calls-${name.replace(/\W/g, "-")}-${version}`, async (fresh) => {
    await download(name, version, fresh);
    await writeFile(path.join(fresh, "truth.json"), JSON.stringify(await truth(path.join(fresh, "code"))));
  });
  return {
    code: path.join(folder, "code"),
    truth: JSON.parse(await readFile(path.join(folder, "truth.json"), "utf8")),
  };
}

async function ours({ world, copy }: Stage, code: string, truth: Truth): Promise<Score> {
  const [node = "", ...cli] = CODEMAP;
  const { stdout, stderr, code: status } = await world.exec(node, [...cli, "edges", "--json"], { cwd: copy(code) });
  if (status !== 0) throw new Error(`codemap edges failed: ${stderr}`);
  return score(truth, JSON.parse(stdout));
}

const shown = ({ precision, recall, wrong, missed }: Score) =>
  `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} (${wrong.length} wrong, ${missed.length} missed)`;

const againstPeers: Benchmark = {
  name: "accuracy-typescript",
  async run(report) {
    const peers = await installPeers();
    for (const [name, version] of CORPORA.TypeScript) {
      const { code, truth } = await corpus("TypeScript", name, version);
      await onStage("v2", async (stage) => {
        const own = await ours(stage, code, truth);
        const others: Score[] = [];
        for (const peer of peers) {
          const dir = stage.copy(code);
          await stage.command(peer.index, dir);
          others.push(score(truth, await peerEdges(peer.name, dir)));
        }
        const [wrong = 0, missed = 0] = (["wrong", "missed"] as const).map((kind) =>
          Math.min(...others.map((other) => other[kind].length)),
        );
        report({
          measure: `Call edges against ${ecosystems.TypeScript.resolver}: ${name} ${version}`,
          ours: shown(own),
          baseline: others.map((other, index) => `${peers[index]?.name} ${shown(other)}`).join("; "),
          result: `${own.wrong.length} wrong to ${wrong}, ${own.missed.length} missed to ${missed}`,
          target: "each at most half the better peer's",
          met: 2 * own.wrong.length <= wrong && 2 * own.missed.length <= missed,
        });
      });
    }
  },
};

const againstResolver = (language: Language): Benchmark => ({
  name: `accuracy-${language.toLowerCase()}`,
  async run(report) {
    for (const [name, version] of CORPORA[language]) {
      const { code, truth } = await corpus(language, name, version);
      await onStage("v2", async (stage) => {
        const own = await ours(stage, code, truth);
        report({
          measure: `Call edges against ${ecosystems[language].resolver}: ${name} ${version}`,
          ours: shown(own),
          target: `precision ${PRECISION}, recall ${RECALL}`,
          met: own.precision >= PRECISION && own.recall >= RECALL,
        });
      });
    }
  },
});

/** These need python3, go, cargo with rust-analyzer and the standard library's source, and a JDK with mvn. */
export const accuracy: Benchmark[] = [
  againstPeers,
  ...(["Python", "Go", "Rust", "Java"] as const).map(againstResolver),
];
