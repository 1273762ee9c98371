import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { World } from "testkit";
import { interleaved, ms, times } from "../benchmark.ts";
import { type Measure, type Stage, script, TASK, timeOf, untilQuiet } from "./stage.ts";

const STORED_JOBS = 1000;

export const startUp: Measure = async (stage, report) => {
  const { world, dir, companion } = stage;
  await storeJobs(world, (args) => companion(args, { OPENCODE_COMPANION_IDLE_MS: "200" }), STORED_JOBS);
  await untilQuiet(world);
  const node = (args: string[], input?: string): Promise<number> =>
    timeOf(world.exec(process.execPath, args, { cwd: dir, input }), "");
  const stop = JSON.stringify({ hook_event_name: "Stop", cwd: dir, session_id: "session" });
  const { bare, ...ours } = await interleaved(21, {
    bare: () => node(["-e", "0"]),
    "`status` with 1,000 stored jobs": () => timeOf(companion(["status"]), "completed"),
    "`status --all --json` with 1,000 stored jobs": () => timeOf(companion(["status", "--all", "--json"])),
    "Stop hook, gate off": () => node([script("hook")], stop),
  });
  for (const [measure, time] of Object.entries(ours)) {
    report({
      measure,
      ours: ms(time),
      baseline: `${ms(bare)} \`node -e 0\``,
      result: times(time / bare),
      target: "At most 2x",
      met: time / bare <= 2,
    });
  }
};

/** Runs one job and copies its record under other ids. */
export async function storeJobs(world: World, companion: Stage["companion"], count: number): Promise<void> {
  const { id } = JSON.parse((await companion(["rescue", "--json", TASK])).stdout);
  const name = readdirSync(world.home, { recursive: true, encoding: "utf8" }).find((file) =>
    file.endsWith(`${id}.json`),
  );
  const file = path.join(world.home, name ?? "");
  const record = readFileSync(file, "utf8");
  for (let index = 1; index < count; index++) {
    const copy = `task-${index.toString(16).padStart(8, "0")}`;
    writeFileSync(file.replace(id, copy), record.replace(id, copy));
  }
  const listed = JSON.parse((await companion(["status", "--all", "--json"])).stdout).length;
  if (listed !== count) throw new Error(`Expected ${count} stored jobs, got ${listed}`);
}
