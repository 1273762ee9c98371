import { Worker } from "node:worker_threads";
import { STOP } from "./protocol.ts";

const IDLE_MS = 120_000;

export interface Sandbox {
  worker: Worker;
  shared: Int32Array;
}

/** Gives each running script a worker, and keeps one warm for the next script. */
export class WorkerPool {
  #idle: { sandbox: Sandbox; expiry: NodeJS.Timeout } | undefined;

  constructor(private readonly workerFile: URL) {}

  take(): Sandbox {
    const sandbox = this.#wake() ?? this.#spawn();
    sandbox.worker.ref();
    return sandbox;
  }

  keep(sandbox: Sandbox): void {
    if (this.#idle) this.discard(this.#idle.sandbox);
    sandbox.worker.unref();
    this.#idle = { sandbox, expiry: setTimeout(() => this.discard(sandbox), IDLE_MS).unref() };
  }

  discard(sandbox: Sandbox): void {
    if (this.#idle?.sandbox === sandbox) this.#wake();
    // A script can swallow the interrupt, and `terminate` takes effect only when the interrupt handler runs.
    Atomics.store(sandbox.shared, STOP, 1);
    void sandbox.worker.terminate();
  }

  #wake(): Sandbox | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.expiry);
    return idle?.sandbox;
  }

  #spawn(): Sandbox {
    const shared = new Int32Array(new SharedArrayBuffer(8));
    const sandbox = { worker: new Worker(this.workerFile, { workerData: shared }), shared };
    sandbox.worker.on("error", () => this.discard(sandbox));
    return sandbox;
  }
}
