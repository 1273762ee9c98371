import path from "node:path";
import { type Files, type Project, writeFiles } from "testkit";
import { median, ms, times } from "../benchmark.ts";
import { ANSWER, type Measure, type Stage, script, TASK, timeOf } from "./stage.ts";
import { storeJobs } from "./start-up.ts";

/** The tracked files, the changed files of 100 lines each, the transcript's tool calls and the stored jobs. */
const USUAL = { files: 1000, changed: 20, calls: 200, jobs: 1000 };
const ROUNDS = 3;
const SHIP = JSON.stringify({ verdict: "SHIP", summary: "Sound.", findings: [] });

/** Every command at a usual size and at ten times that. */
export const sizes: Measure = async (stage, report) => {
  stage.world.model.script(({ last }) => {
    if (last.text.includes("<diff>")) return { text: SHIP };
    return last.role === "tool" ? { text: ANSWER } : stage.readStep;
  });
  const usual = await timeCommands(stage, 1);
  const large = await timeCommands(stage, 10);
  for (const [command, time] of usual) {
    const tenfold = large.get(command) ?? Number.NaN;
    report({
      measure: `\`${command}\` at ten times the usual size, ${stage.world.host}`,
      ours: ms(tenfold),
      baseline: `${ms(time)} at the usual size`,
      result: times(tenfold / time),
    });
  }
};

async function timeCommands(stage: Stage, scale: number): Promise<Map<string, number>> {
  const { world } = stage;
  const project = world.project({ "sum.js": "", ...sources(USUAL.files * scale, 10, "old") });
  project.write(sources(USUAL.changed * scale, 100, "new"));
  const source = path.join(world.root, "transcript.jsonl");
  writeFiles(world.root, { "transcript.jsonl": transcript(USUAL.calls * scale) });
  const companion: Stage["companion"] = (args) =>
    world.exec(process.execPath, [script("cli"), ...args], { cwd: project.dir });
  await storeJobs(world, companion, USUAL.jobs * scale);

  const samples = new Map<string, number[]>();
  async function time(command: string, expected: string, ...operands: string[]): Promise<void> {
    const taken = await timeOf(companion([...command.split(" "), ...operands]), expected);
    samples.set(command, [...(samples.get(command) ?? []), taken]);
  }
  for (let round = 0; round < ROUNDS; round++) {
    await time("review", "SHIP");
    await time("rescue", ANSWER, TASK);
    await time("rescue --background", "Started", TASK);
    await timeOf(companion(["result", "--wait"]));
    await time("result", ANSWER);
    await time("status", "completed");
    await time("setup", "Ready");
  }
  await time("rescue --worktree", ANSWER, TASK);
  editWorktree(project, USUAL.changed * scale);
  await time("apply", "Applied");
  await time("transfer --source", "Carried", source);
  return new Map([...samples].map(([command, taken]) => [command, median(taken)]));
}

function sources(count: number, lines: number, word: string): Files {
  const text = (file: number): string =>
    Array.from({ length: lines }, (_, line) => `export const ${word}${line} = compute(${file}, ${line});\n`).join("");
  return Object.fromEntries(Array.from({ length: count }, (_, file) => [`src/${file % 50}/${file}.js`, text(file)]));
}

function editWorktree(project: Project, count: number): void {
  const [, worktree = ""] = /\n\nworktree (.*)/.exec(project.git("worktree", "list", "--porcelain")) ?? [];
  writeFiles(worktree, sources(count, 100, "edited"));
}

/** A Claude Code transcript in which each call returns 2 KB. */
function transcript(calls: number): string {
  const entries: object[] = [{ type: "user", message: { content: TASK } }];
  for (let call = 0; call < calls; call++) {
    const use = { type: "tool_use", id: `toolu_${call}`, name: "Read", input: { file_path: "sum.js" } };
    const result = { type: "tool_result", tool_use_id: use.id, content: "a line of a file\n".repeat(120) };
    entries.push({ type: "assistant", message: { id: `msg_${call}`, content: [use] } });
    entries.push({ type: "user", message: { content: [result] } });
  }
  return entries.map((entry, at) => JSON.stringify({ ...entry, uuid: `${at}`, parentUuid: `${at - 1}` })).join("\n");
}
