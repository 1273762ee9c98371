import {
  createWorld,
  HOSTS,
  type ModelRequest,
  packageDir,
  type Server,
  type Session,
  seedSession,
  startServer,
  until,
  type World,
  type WorldOptions,
} from "testkit";

export interface Stage {
  world: World;
  server: Server;
  dir: string;
  /** A session of this many messages, half of its replies with a tool result. */
  seed(messages: number): Promise<Session>;
  /** Starts a turn that never ends, and resolves with its request. */
  keepBusy(session: Session): Promise<ModelRequest>;
  /** The request that ends in this text, once it has arrived. */
  requestFor(text: string): Promise<ModelRequest>;
  /** The milliseconds from sending a question to the arrival of its request. */
  untilRequest(send: (question: string) => Promise<unknown>): Promise<number>;
}

export const BUSY = "Keep working.";

/** So that no seeded session is compacted. */
const WIDE_WINDOW = { mock: { models: { fast: { limit: { context: 4_000_000, output: 8000 } } } } };

let asked = 0;
export const newQuestion = (): string => `Question ${++asked}?`;

export async function onEachHost(
  run: (stage: Stage) => Promise<void>,
  provider?: WorldOptions["provider"],
): Promise<void> {
  for (const host of HOSTS) {
    const world = await createWorld(host, { provider, plugins: [packageDir("opencode-btw")] });
    try {
      const server = await startServer(world);
      const { dir } = world.project({ "opencode.json": JSON.stringify({ provider: WIDE_WINDOW }) });
      world.model.script(({ last }) => (last.text.endsWith(BUSY) ? { hang: true } : { text: "The answer." }));
      const { requests } = world.model;
      const requestFor = async (text: string): Promise<ModelRequest> => {
        const request = await until(() => requests.find(({ last }) => last.text.endsWith(text)));
        requests.length = 0;
        return request;
      };
      await run({
        world,
        server,
        dir,
        requestFor,
        async untilRequest(send) {
          const question = newQuestion();
          const start = performance.now();
          await send(question);
          return (await requestFor(question)).at - start;
        },
        seed: (messages) =>
          seedSession(
            world,
            server,
            dir,
            Array.from({ length: messages / 2 }, (_, n) => exchange(n)),
          ),
        keepBusy(session) {
          session.ask(BUSY).catch(() => {});
          return requestFor(BUSY);
        },
      });
    } finally {
      await world.close();
    }
  }
}

function exchange(n: number): Parameters<typeof seedSession>[3][number] {
  return {
    user: `Request ${n}: ${"check the next module and report. ".repeat(3)}`,
    assistant: `Reply ${n}: ${"the module is in order. ".repeat(8)}`,
    toolOutput: n % 2 ? undefined : `export const value${n} = ${n};\n`.repeat(16),
  };
}
