import {
  createWorld,
  type Files,
  type HostName,
  type Project,
  packageDir,
  type Server,
  startServer,
  type World,
} from "testkit";

export interface Rig {
  world: World;
  server: Server;
  project: Project;
  /** Has the model make one call, and gives the host's own timing of it, from the call to its result. */
  call(tool: string, args: object, expected: string): Promise<number>;
  script(code: string, expected: string): Promise<number>;
}

/** A server with the plugin, which has run one turn and no script. */
export async function withRig<T>(host: HostName, files: Files, use: (rig: Rig) => Promise<T>): Promise<T> {
  const world = await createWorld(host, { plugins: [packageDir("opencode-ptc")] });
  try {
    const server = await startServer(world);
    const project = world.project({ "README.md": "", ...files });
    async function call(name: string, args: object, expected: string): Promise<number> {
      world.model.script(({ results }) => (results.length ? { text: "Done." } : { calls: [{ name, args }] }));
      const session = await server.session(project.dir);
      await session.ask("Go");
      const answer = world.model.requests[1];
      if (!answer?.results[0]?.includes(expected))
        throw new Error(`${name} gave ${answer?.results[0]}, not ${expected}`);
      return toolTime((await session.messages()) as StoredMessage[]);
    }
    await call("glob", { pattern: "README.md" }, "README.md");
    const script = (code: string, expected: string): Promise<number> => call("ptc_execute", { code }, expected);
    return await use({ world, server, project, call, script }).finally(() => server.close());
  } finally {
    await world.close();
  }
}

interface StoredMessage {
  /** v1 */
  parts?: { state?: { time: { start: number; end: number } } }[];
  /** v2 */
  content?: { type: string; time: { ran: number; completed: number } }[];
}

function toolTime(messages: StoredMessage[]): number {
  const v1 = messages.flatMap(({ parts = [] }) => parts).find(({ state }) => state)?.state?.time;
  const v2 = messages.flatMap(({ content = [] }) => content).find(({ type }) => type === "tool")?.time;
  return v1 ? v1.end - v1.start : Number(v2?.completed) - Number(v2?.ran);
}
