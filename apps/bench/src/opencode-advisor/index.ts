import {
  createWorld,
  type Exchange,
  HOSTS,
  type HostName,
  type ModelRequest,
  packageDir,
  type Script,
  type Server,
  type Session,
  seedSession,
  startServer,
  until,
  type World,
  writeFiles,
} from "testkit";
import { type Benchmark, median, ms, type Row, times } from "../benchmark.ts";

interface Rig {
  world: World;
  server: Server;
  dir: string;
  /** One turn in which the executor asks the advisor. Gives the turn's model requests. */
  consult(session: Session, advisor?: Script, prompt?: string): Promise<ModelRequest[]>;
}

const ROUNDS = 7;
const RETRY_WATCH_MS = 10_000;
const prose = (seed: string, length: number): string =>
  `${seed} checks the importer again. `.repeat(length).slice(0, length);
const history = (messages: number): Exchange[] =>
  Array.from({ length: messages / 2 }, (_, index) => ({
    user: prose(`User ${index}`, 120),
    assistant: prose(`Agent ${index}`, 300),
    toolOutput: index % 2 ? prose(`File ${index}`, 1500) : undefined,
  }));

function onBothHosts(name: string, measure: (rig: Rig, report: (row: Row) => void) => Promise<void>): Benchmark {
  return {
    name,
    async run(report) {
      for (const host of HOSTS) {
        const rig = await setUp(host);
        await measure(rig, (row) => report({ ...row, measure: `${row.measure}, ${host}` })).finally(rig.world.close);
      }
    },
  };
}

async function setUp(host: HostName): Promise<Rig> {
  const settings = { advisorModels: ["mock/senior", "mock/backup"], cooldownSeconds: 0.001 };
  const world = await createWorld(host, { plugins: [packageDir("opencode-advisor")] });
  writeFiles(world.configDir, { "oc-advisor.json": JSON.stringify(settings) });
  const server = await startServer(world);
  const roomy = { provider: { mock: { models: { fast: { limit: { context: 9e6, output: 8000 } } } } } };
  const { dir } = world.project({ "opencode.json": JSON.stringify(roomy) });
  const consult: Rig["consult"] = async (
    session,
    advisor = () => ({ text: prose("Advice", 600) }),
    prompt = "Go on",
  ) => {
    world.model.script((request) => {
      if (request.model !== "fast") return advisor(request);
      const calls = [{ name: "ask_advisor", args: { question: "Is this the right approach?" } }];
      return request.last.role === "tool" ? { text: "Done" } : { calls };
    });
    await session.ask(prompt);
    if (!world.model.requests.at(-1)?.results[0]?.includes("[Advice from")) throw new Error("The consultation failed.");
    return [...world.model.requests];
  };
  await consult(await server.session(dir));
  return { world, server, dir, consult };
}

const failover = onBothHosts("failover", async ({ world, server, dir, consult }, report) => {
  const limited: Script = ({ model }) => (model === "senior" ? { status: 429 } : { text: "Advice" });
  const gaps: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [, primary, backup] = await consult(await server.session(dir), limited);
    gaps.push((backup?.at ?? Number.NaN) - (primary?.at ?? 0));
  }
  world.model.script(limited);
  const plain = await server.session(dir, { model: "senior" });
  let gaveUpAfter: number | undefined;
  const start = performance.now();
  void plain.ask("Hello").then(() => {
    gaveUpAfter = performance.now() - start;
  });
  await until(() => gaveUpAfter || performance.now() - start > RETRY_WATCH_MS);
  report({
    measure: "From the primary's 429 to the backup's request",
    ours: ms(median(gaps)),
    baseline: gaveUpAfter
      ? `the host gives up after ${ms(gaveUpAfter)}`
      : `the host still retries after ${ms(RETRY_WATCH_MS)}`,
    target: "under 0.5 s",
    met: median(gaps) < 500,
  });
});

const newBytes = onBothHosts("new-bytes", async ({ world, server, dir, consult }, report) => {
  /** What ten consultations send beyond the prefix that they share with the one before. */
  async function total(fresh: boolean): Promise<number> {
    const session = await seedSession(world, server, dir, history(40));
    let previous = "";
    let sum = 0;
    for (let round = 0; round < 10; round++) {
      if (fresh) for (const { id } of await session.children()) await server.open(dir, id).remove();
      const [, request] = await consult(session, undefined, prose(`Turn ${round}`, 2000));
      // Providers cache tools first, then messages, whatever their order in the body.
      const { tools, messages } = JSON.parse(request?.raw ?? "");
      const sent = JSON.stringify([tools, messages]);
      let shared = 0;
      while (shared < previous.length && previous[shared] === sent[shared]) shared++;
      sum += Buffer.byteLength(sent.slice(shared));
      previous = sent;
    }
    return sum;
  }
  const [ours, fresh] = [await total(false), await total(true)];
  report({
    measure: "New bytes over ten consultations",
    ours: `${Math.round(ours / 1000)} kB`,
    baseline: `a fresh child each time: ${Math.round(fresh / 1000)} kB`,
    result: `${times(fresh / ours)} fewer`,
    target: "a third or less",
    met: ours <= fresh / 3,
  });
});

const overhead = onBothHosts("overhead", async ({ world, server, dir, consult }, report) => {
  /** The host's own record of how long the newest call took. The advisor model answers at once. */
  async function lastCallMs(session: Session): Promise<number> {
    type Part = {
      type: string;
      time: { ran: number; completed: number };
      state: { time?: { start: number; end: number } };
    };
    const messages = (await session.messages()) as { parts?: Part[]; content?: Part[] }[];
    const call = messages
      .flatMap(({ parts, content }) => parts ?? content ?? [])
      .findLast(({ type }) => type === "tool");
    if (!call) throw new Error("The session has no tool call.");
    return call.state.time ? call.state.time.end - call.state.time.start : call.time.completed - call.time.ran;
  }
  for (const size of [20, 2000]) {
    const session = await seedSession(world, server, dir, history(size));
    const samples: Record<string, number[]> = { "first question": [], "later question": [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const { id } of await session.children()) await server.open(dir, id).remove();
      for (const sample of Object.values(samples)) {
        await consult(session);
        sample.push(await lastCallMs(session));
      }
    }
    for (const [kind, sample] of Object.entries(samples)) {
      const added = median(sample);
      report({
        measure: `Time added, ${kind}, ${size} messages`,
        ours: ms(added),
        target: "under 300 ms",
        met: added < 300,
      });
    }
  }
});

export const benchmarks: Benchmark[] = [failover, newBytes, overhead];
