import { type Benchmark, interleaved, median, ms, times } from "../benchmark.ts";
import { withRig } from "./rig.ts";

const CODE = `const records = Array.from({ length: 50000 }, (_, i) => ({ id: i, group: "g" + (i % 100), value: (i * 7919) % 10007 }));
records.sort((a, b) => a.value - b.value);
const groups = {};
for (const record of records) {
  if (!groups[record.group]) groups[record.group] = [];
  groups[record.group].push(record);
}
const copy = JSON.parse(JSON.stringify(groups));
return Object.keys(copy).length + ":" + copy.g7[3].id;`;

const EXPECTED: string = new Function(CODE)();
const TENFOLD = CODE.replace("50000", "500000");
const SERVERS = 3;

/** Sorts, groups and round-trips 50,000 records. Cold is the first script of a new server. */
export const records: Benchmark = {
  name: "records",
  async run(report) {
    const samples: Record<"cold" | "warm", { ours: number; peer: number }>[] = [];
    let tenfold = Number.NaN;
    for (let round = 0; round < SERVERS; round++) {
      await withRig("v2", {}, async (rig) => {
        const contenders = {
          ours: () => rig.script(CODE, EXPECTED),
          peer: () => rig.call("execute", { code: CODE }, EXPECTED),
        };
        samples.push({ cold: await interleaved(1, contenders), warm: await interleaved(2, contenders) });
        if (!round) tenfold = await rig.script(TENFOLD, new Function(TENFOLD)());
      });
    }
    for (const [state, target] of [
      ["cold", 2],
      ["warm", 4],
    ] as const) {
      const ours = median(samples.map((sample) => sample[state].ours));
      const peer = median(samples.map((sample) => sample[state].peer));
      report({
        measure: `50,000 records, whole tool call, ${state}`,
        ours: ms(ours),
        baseline: `${ms(peer)} (v2 execute)`,
        result: times(peer / ours),
        target: `${target}x`,
        met: peer / ours >= target,
      });
    }
    report({ measure: "500,000 records, whole tool call, warm", ours: ms(tenfold) });
  },
};
