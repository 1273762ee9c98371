import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { type BirpcReturn, createBirpc } from "birpc";
import { builtFile } from "../built-file.ts";

/** Bun refuses to start with an option that it does not know, so only the versions that were tried get any. */
const TUNABLE_BUN = /^1\.[34]\./;

const errorsAsData = (message: { e?: unknown }): unknown =>
  message.e instanceof Error ? { ...message, e: message.e.message } : message;
const errorsFromData = (message: { e?: unknown }): unknown =>
  typeof message.e === "string" ? { ...message, e: new Error(message.e) } : message;

/**
 * A worker in a process of its own, because a native parser that overflows its stack takes its whole process down.
 * It keeps its parent alive only while it owes an answer, and ends with its parent.
 */
export class Child<Api extends object> {
  /** Calls under way. */
  load = 0;
  alive = true;
  private readonly process: ChildProcess;
  private readonly rpc: BirpcReturn<Api, object>;

  constructor(entry: string, { timeoutMs = -1, bunTuning = {} }) {
    const file = builtFile(`${entry}.js`);
    this.process = fork(file, {
      // Bun would run what a bunfig.toml in the user's project tells it to.
      cwd: path.dirname(file),
      // opencode is a compiled Bun program, which this turns back into Bun.
      env: { ...process.env, ...(TUNABLE_BUN.test(process.versions.bun ?? "") && bunTuning), BUN_BE_BUN: "1" },
      // Syntax trees die young, and a larger nursery saves Node a sixth of the time.
      execArgv: process.versions.bun ? [] : ["--max-semi-space-size=32"],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
    });
    this.rpc = createBirpc<Api, object>(
      {},
      {
        post: (message) => this.process.send(message, () => {}),
        on: (listener) => this.process.on("message", listener),
        deserialize: errorsFromData,
        timeout: timeoutMs,
        onTimeoutError: () => this.lose(`gave no answer in ${timeoutMs / 1000} s`),
      },
    );
    this.hold("unref");
    this.process.on("error", (error) => this.lose(`could not start: ${error.message}`));
    this.process.on("exit", (code, signal) => this.lose(`ended with ${signal ?? `exit code ${code}`}`));
  }

  async call<T>(call: (api: BirpcReturn<Api, object>) => Promise<T>): Promise<T> {
    if (this.load++ === 0) this.hold("ref");
    try {
      return await call(this.rpc);
    } finally {
      if (--this.load === 0) this.hold("unref");
    }
  }

  /** Lets the worker finish up and end. */
  close(): void {
    this.alive = false;
    if (this.process.connected) this.process.disconnect();
  }

  private hold(how: "ref" | "unref"): void {
    this.process[how]();
    // Bun's channel has no such methods.
    this.process.channel?.[how]?.();
  }

  private lose(how: string): true {
    this.alive = false;
    this.process.kill("SIGKILL");
    this.rpc.$close(new Error(`The code map's worker ${how}.`));
    return true;
  }
}

/** The worker's side of a `Child`. */
export function serve(api: object): void {
  createBirpc(api, {
    post: (message) => process.send?.(message),
    on: (listener) => process.on("message", listener),
    serialize: errorsAsData,
  });
  process.on("disconnect", () => process.exit());
}
