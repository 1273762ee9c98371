import { type Benchmark, interleaved, ms, times } from "../benchmark.ts";
import { type Rig, withRig } from "./rig.ts";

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

const contenders = {
  ours: (rig: Rig) => rig.script(CODE, EXPECTED),
  peer: (rig: Rig) => rig.call("execute", { code: CODE }, EXPECTED),
};

/** Sorts, groups and round-trips 50,000 records. Cold is the first script of a new server, one for each sample. */
export const records: Benchmark = {
  name: "records",
  async run(report) {
    function compare(state: string, target: number, { ours, peer }: Record<keyof typeof contenders, number>): void {
      report({
        measure: `50,000 records, whole tool call, ${state}`,
        ours: ms(ours),
        baseline: `${ms(peer)} (v2 execute)`,
        result: times(peer / ours),
        target: `${target}x`,
        met: peer / ours >= target,
      });
    }
    const cold = { ours: () => withRig("v2", {}, contenders.ours), peer: () => withRig("v2", {}, contenders.peer) };
    compare("cold", 2, await interleaved(SERVERS, cold));
    await withRig("v2", {}, async (rig) => {
      const warm = { ours: () => contenders.ours(rig), peer: () => contenders.peer(rig) };
      await interleaved(1, warm);
      compare("warm", 4, await interleaved(3, warm));
      const tenfold = await rig.script(TENFOLD, new Function(TENFOLD)());
      report({ measure: "500,000 records, whole tool call, warm", ours: ms(tenfold) });
    });
  },
};
