import { limits } from "../limits.ts";
import {
  type Ending,
  type FromWorker,
  type Namespace,
  type Reply,
  type ScriptCall,
  type ToWorker,
  TURN,
} from "./protocol.ts";
import type { WorkerPool } from "./worker-pool.ts";

const TICK_MS = 50;

export interface Script {
  code: string;
  context: Record<string, string>;
  timeoutMs?: number;
  signal: AbortSignal;
}

/** Everything outside the sandbox that a script can reach or that bears on it. */
export interface Surroundings {
  names(namespace: Namespace): Promise<string[]>;
  call(call: ScriptCall): Promise<unknown>;
  /** While this holds, the script's time stands still. */
  isWaitingForPerson(): boolean;
}

export type Outcome = Ending & { logs: string[] };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs a script to its end or to a limit. Never rejects, and passes on no call once it has resolved. */
export function runScript(pool: WorkerPool, script: Script, surroundings: Surroundings): Promise<Outcome> {
  const sandbox = pool.take();
  const { worker, shared } = sandbox;
  const logs: string[] = [];
  let ended = false;

  return new Promise((resolve) => {
    const send = (message: ToWorker): void => void (ended || worker.postMessage(message));
    const reply = (answer: Reply): void => send({ type: "reply", json: JSON.stringify(answer) });

    function end(ending: Ending, isReusable: boolean): void {
      if (ended) return;
      ended = true;
      clearInterval(watchdog);
      script.signal.removeEventListener("abort", onAbort);
      worker.off("message", onMessage).off("error", onError);
      if (isReusable) pool.keep(sandbox);
      else pool.discard(sandbox);
      resolve({ ...ending, logs });
    }

    const stop = (message: string): void => end({ error: { message } }, false);
    const onAbort = (): void => stop("The script was aborted.");
    const onError = (error: unknown): void => stop(messageOf(error));

    function onMessage(message: FromWorker): void {
      if (message.type === "log") logs.push(message.text);
      else if (message.type === "end") end(message.ending, true);
      else if (message.type === "uses")
        Promise.all(message.namespaces.map(async (name) => [name, await surroundings.names(name)])).then(
          (names) => send({ type: "names", names: Object.fromEntries(names) }),
          onError,
        );
      else
        surroundings.call(message).then(
          (value) => reply({ id: message.id, value }),
          (error) => reply({ id: message.id, error: messageOf(error) }),
        );
    }

    const watchdog = watch(shared, script.timeoutMs, surroundings, stop);
    worker.on("message", onMessage).on("error", onError);
    script.signal.addEventListener("abort", onAbort);
    if (script.signal.aborted) onAbort();
    send({ type: "run", code: script.code, context: script.context });
  });
}

function watch(
  shared: Int32Array,
  timeoutMs: number | undefined,
  surroundings: Surroundings,
  stop: (message: string) => void,
): NodeJS.Timeout {
  const deadlineMs = timeoutMs ?? limits.defaultTimeoutMs;
  const busyLimitMs = timeoutMs ?? limits.busyMs;
  let last = { time: performance.now(), turn: 0 };
  let usedMs = 0;
  let busyMs = 0;
  return setInterval(() => {
    const now = { time: performance.now(), turn: Atomics.load(shared, TURN) };
    const elapsedMs = now.time - last.time;
    if (!surroundings.isWaitingForPerson()) usedMs += elapsedMs;
    busyMs = now.turn % 2 === 1 && now.turn === last.turn ? busyMs + elapsedMs : 0;
    last = now;
    if (usedMs > deadlineMs) stop(`The script ran past its ${deadlineMs} ms. Set a larger timeoutMs if it needs more.`);
    else if (busyMs > busyLimitMs)
      stop(
        `The script computed for ${busyLimitMs} ms without a pause. Fix the loop, or set timeoutMs if it needs more.`,
      );
  }, TICK_MS);
}
