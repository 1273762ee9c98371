import type { Native } from "opencode-plugin-core/plugin";

export type Context = Extract<Native, { version: 2 }>["context"];

/** What `execute.after` is given. Unlike the event, it holds the whole result: the host cuts it only afterwards. */
export interface Execution {
  tool: string;
  input: unknown;
  result?: { output?: unknown; content?: string | readonly { type: string; text?: string }[]; metadata?: object };
}

export interface Executions {
  take(callId: string): Execution | undefined;
  stop(): Promise<void>;
}

/**
 * Takes the results of the script's calls once every other plugin's hook has seen them, and leaves the host a stub to
 * store. It would otherwise write all of a lane's results anew, four times for each call.
 */
export async function takeExecutions(context: Context, sessions: ReadonlySet<string>): Promise<Executions> {
  const taken = new Map<string, Execution>();
  const addTaker = (): Promise<{ dispose(): Promise<void> }> =>
    context.tool.hook("execute.after", (execution) => {
      if (!sessions.has(execution.sessionID) || taken.has(execution.id)) return;
      taken.set(execution.id, { ...execution });
      if (execution.status === "completed") execution.result = { content: "Given to the script." };
    });

  // Hooks run in the order in which they were added, and a plugin may add one at any time. So ours moves to the end.
  let taker = addTaker();
  const mover = await context.tool.hook("execute.before", async ({ sessionID }) => {
    if (!sessions.has(sessionID)) return;
    const earlier = taker;
    taker = addTaker();
    await taker;
    await (await earlier).dispose();
  });

  return {
    take(callId) {
      const execution = taken.get(callId);
      taken.delete(callId);
      return execution;
    },
    async stop() {
      await mover.dispose();
      await (await taker).dispose();
    },
  };
}
