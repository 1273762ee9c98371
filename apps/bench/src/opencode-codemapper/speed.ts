import { appendFileSync } from "node:fs";
import path from "node:path";
import { HOSTS } from "testkit";
import { type Benchmark, interleaved, ms, type Row, times } from "../benchmark.ts";
import { effect, python } from "./corpora.ts";
import { cmPeer, installPeers, type Peer } from "./peers.ts";
import { CODEMAP, onStage } from "./stage.ts";

type Times = Record<string, number>;

/** A peer that takes over this many milliseconds, and twice the time of another, is far enough behind to time once. */
const SLOW = 3000;

function contenders(peers: Peer[], run: (peer: Peer) => Promise<number>) {
  const latest = new Map<Peer, number>();
  const time = async (peer: Peer): Promise<number> => {
    const known = latest.get(peer) ?? 0;
    if (known < Math.max(SLOW, 2 * Math.min(...latest.values()))) latest.set(peer, await run(peer));
    return latest.get(peer) ?? Number.NaN;
  };
  return Object.fromEntries(peers.map((peer) => [peer.name, () => time(peer)]));
}

/** Our time against that of the fastest of `peers`. */
function against(measure: string, ours = Number.NaN, peers: Peer[], measured: Times, target?: number): Row {
  const timed = peers.map(({ name }) => ({ name, time: measured[name] ?? Number.NaN }));
  const ratio = Math.min(...timed.map(({ time }) => time)) / ours;
  const baseline = timed.map(({ name, time }) => `${name} ${ms(time)}`).join(", ");
  return {
    measure,
    ours: ms(ours),
    baseline,
    result: times(ratio),
    ...(target && { target: `${target}x`, met: ratio >= target }),
  };
}

/** Gives the items of a list in turn, and then over again. */
function cycle(items: string[]): () => string {
  let turn = 0;
  return () => items[turn++ % items.length] ?? "";
}

export const cold: Benchmark = {
  name: "cold",
  async run(report) {
    const [peers, cm] = [await installPeers(), cmPeer()];
    for (const corpus of [python, effect]) {
      const sources = await corpus.sources();
      const [symbol = ""] = corpus.symbols;
      await onStage("v2", async ({ copy, command }) => {
        const measured: Times = await interleaved(3, {
          ours: () => command([...CODEMAP, "expand", symbol], copy(sources), "callers"),
          ...contenders([...peers, ...cm], async (peer) => {
            const dir = copy(sources);
            return (await command(peer.index, dir)) + (await command(peer.callers(symbol), dir, symbol));
          }),
        });
        const measure = `Cold index and first expand, as a command: ${corpus.name}`;
        report(against(measure, measured.ours, peers, measured, 2));
        if (cm.length > 0) report(against(measure, measured.ours, cm, measured));
      });
    }
  },
};

export const warm: Benchmark = {
  name: "warm",
  async run(report) {
    const [syncing, cm] = [await installPeers(), cmPeer()];
    const peers = [...syncing, ...cm];
    for (const corpus of [python, effect]) {
      const sources = await corpus.sources();
      const [first = ""] = corpus.symbols;
      await onStage("v1", (v1) =>
        onStage("v2", async (v2) => {
          const dirs: Record<string, string> = Object.fromEntries(
            [...HOSTS, ...peers.map(({ name }) => name)].map((name) => [name, v1.copy(sources)]),
          );
          const dirOf = (name: string) => dirs[name] ?? "";
          const hosts = (run: (stage: typeof v1, dir: string) => Promise<number>) => ({
            v1: () => run(v1, dirOf("v1")),
            v2: () => run(v2, dirOf("v2")),
          });
          const reportHosts = (what: string, rivals: Peer[], measured: Times, target: number): void => {
            for (const host of HOSTS)
              report(against(`${what} on ${host}: ${corpus.name}`, measured[host], rivals, measured, target));
          };
          await interleaved(1, {
            ...hosts((stage, dir) => stage.tool(dir, "expand", { symbol: first }, '"caller"')),
            ...contenders(peers, (peer) => v1.command(peer.index, dirOf(peer.name))),
          });

          for (const [tool, key, job] of [
            ["search", "query", "search"],
            ["expand", "symbol", "callers"],
          ] as const) {
            const symbols = new Map(Object.values(dirs).map((dir) => [dir, cycle(corpus.symbols)]));
            const ask = (dir: string, run: (symbol: string) => Promise<number>) => run(symbols.get(dir)?.() ?? "");
            const measured = await interleaved(corpus.symbols.length, {
              ...hosts((stage, dir) => ask(dir, (symbol) => stage.tool(dir, tool, { [key]: symbol }, symbol))),
              ...contenders(peers, (peer) =>
                ask(dirOf(peer.name), (symbol) => v1.command(peer[job](symbol), dirOf(peer.name), symbol)),
              ),
            });
            reportHosts(`Warm ${tool}`, syncing, measured, 10);
            if (cm.length > 0) reportHosts(`Warm ${tool}`, cm, measured, 10);
          }

          let edits = 0;
          const edit = (dir: string): string => {
            appendFileSync(path.join(dir, corpus.file), corpus.newCaller(`added${++edits}`));
            return `added${edits}`;
          };
          const measured = await interleaved(5, {
            ...hosts((stage, dir) => stage.tool(dir, "expand", { symbol: edit(dir) }, first)),
            ...contenders(syncing, (peer) => {
              edit(dirOf(peer.name));
              return v1.command(peer.sync ?? [], dirOf(peer.name));
            }),
          });
          reportHosts("The answer after one edit, against a sync,", syncing, measured, 5);
        }),
      );
    }
  },
};
