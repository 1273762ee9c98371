// Runs scripts one after another, each in a fresh QuickJS.
import { parentPort, workerData } from "node:worker_threads";
import { compile } from "../compile.ts";
import { type FromWorker, type Names, STOP, type ToWorker } from "../protocol.ts";
import { createEngine } from "./engine.ts";
import { Machine } from "./machine.ts";

const shared: Int32Array = workerData;

let upcoming = prepare();
let running: Machine | undefined;
let receiveNames: ((names: Names) => void) | undefined;

parentPort?.on("message", (message: ToWorker) => {
  if (message.type === "run") run(message.code, message.context).catch(reportFailure);
  else if (message.type === "names") receiveNames?.(message.names);
  else running?.reply(message.json);
});

async function prepare(): Promise<Machine> {
  return new Machine(await createEngine(() => Atomics.load(shared, STOP) === 1), shared, send);
}

async function run(code: string, context: Record<string, string>): Promise<void> {
  const { source, uses } = compile(code);
  const names = await new Promise<Names>((resolve) => {
    receiveNames = resolve;
    if (uses.length) send({ type: "uses", namespaces: uses });
    else resolve({});
  });
  running = await upcoming;
  running.start(source, context, names);
}

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
  if (message.type !== "end" || !running) return;
  running = undefined;
  upcoming = prepare();
}

function reportFailure(error: Error & { loc?: { line: number } }): void {
  const message = String(error).replace(/ \(\d+:\d+\)$/, "");
  send({ type: "end", ending: { error: { message, line: error.loc?.line } } });
}
