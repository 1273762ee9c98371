import { HOSTS } from "testkit";
import { type Benchmark, interleaved, ms } from "../benchmark.ts";
import { withRig } from "./rig.ts";

const FILES = Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`files/${i}.txt`, `File ${i}\n`.repeat(50)]));

const readAll = (count: number): string => `
const texts = await Promise.all(Array.from({ length: ${count} }, (_, i) => tools.read({ filePath: "files/" + i + ".txt" })));
return "right: " + texts.filter((text, i) => text === ("File " + i + "\\n").repeat(50)).length;`;

export const overhead: Benchmark = {
  name: "overhead",
  async run(report) {
    for (const host of HOSTS) {
      await withRig(host, {}, async ({ script }) => {
        await script("40 + 2", "42");
        const { none } = await interleaved(21, { none: () => script("40 + 2", "42") });
        const { one } = await interleaved(11, { one: () => script(`tools.read({ filePath: "README.md" })`, "1 read") });
        report({
          measure: `A script that calls no tool, warm, ${host}`,
          ours: ms(none),
          target: "under 20 ms",
          met: none < 20,
        });
        report({ measure: `A script with one read, warm, ${host}`, ours: ms(one) });
      });
    }
  },
};

export const reads: Benchmark = {
  name: "reads",
  async run(report) {
    for (const host of HOSTS) {
      await withRig(host, FILES, async ({ script }) => {
        const perCall = (count: number) => async (): Promise<number> =>
          (await script(readAll(count), `right: ${count}`)) / count;
        await perCall(200)();
        const { few } = await interleaved(3, { few: perCall(200) });
        const many = await perCall(2000)();
        report({
          measure: `200 reads in one Promise.all, per call, ${host}`,
          ours: ms(few),
          target: "10 ms",
          met: few <= 10,
        });
        report({
          measure: `2,000 reads in one Promise.all, per call, ${host}`,
          ours: ms(many),
          result: `${(many / few).toFixed(2)} of the cost at 200`,
          target: "10 ms, and linear",
          met: many <= 10 && many / few <= 1.25,
        });
      });
    }
  },
};
