import { setTimeout as sleep } from "node:timers/promises";
import { type LiveProcess, until, type World } from "testkit";
import { ANSWER, type Measure, TASK, untilQuiet } from "./stage.ts";

const LAUNCHES = 200;
const LANES = 4;
/** The chance, at each launch, that such a process is killed at a random moment of the next second. */
const VICTIMS = [
  { name: "workers", command: /worker\.cjs$/, chance: 0.25 },
  { name: "servers", command: /opencode(\.exe)? serve /, chance: 0.02 },
  { name: "keepers", command: /^\S+ (--\S+ )*\S+keeper\.cjs$/, chance: 0.01 },
];

interface JobRecord {
  id: string;
  status: string;
}

export const chaos: Measure = async ({ world, companion }, report) => {
  const shell = { name: world.host === "v1" ? "bash" : "shell", args: { command: "sleep 0.2", description: "Wait" } };
  // A command that outlives its job would sleep on and be found at the end.
  const stuck = { ...shell, args: { ...shell.args, command: "sleep 900" } };
  world.model.script(({ last }) =>
    last.role === "tool" ? { text: ANSWER } : { calls: [last.text === TASK ? shell : stuck] },
  );
  const env = { OPENCODE_COMPANION_IDLE_MS: "3000" };
  const given: string[] = [];
  const kills = new Map(VICTIMS.map(({ name }) => [name, 0]));
  const strikes: Promise<void>[] = [];
  let launched = 0;

  async function strike({ name, command }: (typeof VICTIMS)[number]): Promise<void> {
    await sleep(Math.random() * 1000);
    const candidates = world.processes().filter((one) => command.test(one.command));
    if (kill(candidates[Math.floor(Math.random() * candidates.length)])) kills.set(name, (kills.get(name) ?? 0) + 1);
  }

  async function lane(): Promise<void> {
    while (launched < LAUNCHES) {
      const args = ++launched % 20 ? [TASK] : ["--background", "Wait for long"];
      strikes.push(...VICTIMS.filter(({ chance }) => Math.random() < chance).map(strike));
      const { stdout } = await companion(["rescue", "--json", ...args], env);
      // A launch whose worker or server died before the job began is refused, and gives no id.
      const id = /"id":\s*"([\w-]+)"/.exec(stdout)?.[1];
      if (id) given.push(id);
    }
  }

  await Promise.all(Array.from({ length: LANES }, lane));
  await Promise.all(strikes);
  for (const worker of workersOf(world)) if (kill(worker)) kills.set("workers", (kills.get("workers") ?? 0) + 1);
  await until(() => !workersOf(world).length);
  await untilQuiet(world).catch(() => {});

  const records: JobRecord[] = JSON.parse((await companion(["status", "--all", "--json"])).stdout);
  const count = (status: string): number => records.filter((record) => record.status === status).length;
  const lost = given.filter((id) => !records.some((record) => record.id === id)).length;
  const orphans = world.processes().length;
  const killed = [...kills].map(([name, number]) => `${number} ${name}`).join(", ");
  report({
    measure: `${LAUNCHES} launches, ${world.host}; killed: ${killed}`,
    ours: `${count("completed")} completed, ${count("failed")} failed, ${LAUNCHES - given.length} refused`,
    result: `${lost} lost, ${count("running")} left running, ${orphans} orphans`,
    target: "None",
    met: count("completed") > 0 && lost + count("running") + orphans === 0,
  });
};

const workersOf = (world: World): LiveProcess[] =>
  world.processes().filter(({ command }) => /worker\.cjs$/.test(command));

function kill(victim: LiveProcess | undefined): boolean {
  try {
    return victim !== undefined && process.kill(victim.pid, "SIGKILL");
  } catch {
    return false;
  }
}
