import { HOSTS, type Script } from "testkit";
import { type Benchmark, interleaved, ms, timed, times } from "../benchmark.ts";
import { withRig } from "./rig.ts";

const LENGTH = 30;
const FILLER = "A line of ordinary text, as a source file would have.\n".repeat(20);
const FILES = Object.fromEntries(
  Array.from({ length: LENGTH }, (_, i) => [
    `link-${i}.txt`,
    `${FILLER}${i + 1 < LENGTH ? `next: link-${i + 1}.txt` : "end: treasure"}\n`,
  ]),
);

const CODE = `let text = "next: link-0.txt";
for (let next; (next = /next: (.*)/.exec(text)); ) text = await tools.read({ filePath: next[1] });
return /end: .*/.exec(text)[0];`;

/** Follows 30 files, each naming the next, with a model that answers at once. */
export const chain: Benchmark = {
  name: "chain",
  async run(report) {
    for (const host of HOSTS) {
      await withRig(host, FILES, async ({ world, server, project }) => {
        const traffic = { script: { requests: 0, bytes: 0 }, direct: { requests: 0, bytes: 0 } };
        const follow = (way: keyof typeof traffic, next: Script) => async (): Promise<number> => {
          world.model.script((request) =>
            request.results[0]?.includes("end: treasure") ? { text: "Found." } : next(request),
          );
          const session = await server.session(project.dir);
          const time = await timed(() => session.ask("Follow the chain."));
          const { requests } = world.model;
          traffic[way] = {
            requests: requests.length,
            bytes: requests.reduce((sum, { raw }) => sum + Buffer.byteLength(raw), 0),
          };
          return time;
        };
        const time = await interleaved(3, {
          script: follow("script", ({ results }) => {
            if (results.length) throw new Error(`The script gave ${results[0]}`);
            return { calls: [{ name: "ptc_execute", args: { code: CODE } }] };
          }),
          direct: follow("direct", ({ results }) => {
            const file = /next: (\S+)/.exec(results[0] ?? "")?.[1] ?? "link-0.txt";
            return { calls: [{ name: "read", args: { [host === "v1" ? "filePath" : "path"]: file } }] };
          }),
        });
        const { script, direct } = traffic;
        const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;
        report({
          measure: `Chain of 30 files, model requests, ${host}`,
          ours: `${script.requests}`,
          baseline: `${direct.requests} (direct calls)`,
          target: "2",
          met: script.requests === 2,
        });
        report({
          measure: `Chain of 30 files, bytes sent to the model, ${host}`,
          ours: kilobytes(script.bytes),
          baseline: `${kilobytes(direct.bytes)} (direct calls)`,
          result: times(direct.bytes / script.bytes),
          target: "10x",
          met: direct.bytes / script.bytes >= 10,
        });
        report({
          measure: `Chain of 30 files, wall time, ${host}`,
          ours: ms(time.script),
          baseline: `${ms(time.direct)} (direct calls)`,
          result: times(time.direct / time.script),
          target: "over 1x",
          met: time.script < time.direct,
        });
      });
    }
  },
};
