import type { Benchmark, Row } from "../../benchmark.ts";
import { installPeers } from "../peers.ts";
import { type Corpus, type Language, loadCorpus, MissingTool } from "./corpus.ts";
import { ecosystems } from "./ecosystems.ts";
import { ourEdges, peerEdges } from "./reported-edges.ts";
import { type Score, score } from "./score.ts";

/** After a colon, an npm package names the folder with its sources, if that is not src. */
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

type Verdict = Omit<Row, "measure" | "ours">;

const shown = ({ precision, recall, wrong, missed }: Score) =>
  `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} (${wrong.length} wrong, ${missed.length} missed)`;

async function againstPeers(own: Score, corpus: Corpus): Promise<Verdict> {
  const others: [name: string, score: Score][] = [];
  for (const peer of await installPeers()) others.push([peer.name, score(corpus.truth, await peerEdges(peer, corpus))]);
  const fewest = (kind: "wrong" | "missed") => Math.min(...others.map(([, other]) => other[kind].length));
  return {
    baseline: others.map(([name, other]) => `${name} ${shown(other)}`).join("; "),
    result: `${own.wrong.length} wrong to ${fewest("wrong")}, ${own.missed.length} missed to ${fewest("missed")}`,
    target: "each at most half the better peer's",
    met: 2 * own.wrong.length <= fewest("wrong") && 2 * own.missed.length <= fewest("missed"),
  };
}

const againstThresholds = ({ precision, recall }: Score): Verdict => ({
  target: `precision ${PRECISION}, recall ${RECALL}`,
  met: precision >= PRECISION && recall >= RECALL,
});

export const accuracy = (Object.keys(CORPORA) as Language[]).map(
  (language): Benchmark => ({
    name: `accuracy-${language.toLowerCase()}`,
    async run(report) {
      for (const [name, version] of CORPORA[language]) {
        const measure = `Call edges against ${ecosystems[language].resolver}: ${name} ${version}`;
        try {
          const corpus = await loadCorpus(language, name, version);
          const own = score(corpus.truth, await ourEdges(corpus));
          const verdict = language === "TypeScript" ? await againstPeers(own, corpus) : againstThresholds(own);
          report({ measure, ours: shown(own), ...verdict });
        } catch (error) {
          if (!(error instanceof MissingTool)) throw error;
          report({ measure, ours: `not measured: ${error.message}` });
        }
      }
    },
  }),
);
