import type { QuickJSHandle } from "quickjs-emscripten-core";
import { limits } from "../../limits.ts";
import type { Guest } from "../guest/main.ts";
import { type FromGuest, type Names, SCRIPT_FILE, TURN } from "../protocol.ts";
import { type Engine, guestSource } from "./engine.ts";
import { type Services, webServices } from "./services.ts";

const OUT_OF_MEMORY = `The script ran out of memory: it may use ${limits.memoryBytes >> 20} MB.`;
const STUCK = "The script waits for a promise that nothing can settle: no call or timer is pending.";

/** The event loop of one script. */
export class Machine {
  readonly #guest: QuickJSHandle;
  readonly #timers = new Map<number, NodeJS.Timeout>();
  #pendingCalls = 0;
  #ended = false;

  constructor(
    private readonly engine: Engine,
    private readonly shared: Int32Array,
    private readonly send: (message: FromGuest) => void,
  ) {
    const { vm } = engine;
    const services: Services = {
      ...webServices,
      post: (message) => this.#post(message),
      startTimer: (id, ms) =>
        void this.#timers.set(
          id,
          setTimeout(() => this.#fire(id), ms),
        ),
      cancelTimer: (id) => {
        clearTimeout(this.#timers.get(id));
        this.#timers.delete(id);
      },
    };
    const bridge = vm.newFunction("bridge", (name, args) =>
      vm.newString(serve(services[vm.getString(name) as keyof Services], vm.getString(args))),
    );
    vm.setProp(vm.global, "bridge", bridge);
    vm.evalCode(guestSource, "guest").unwrap();
    this.#guest = vm.evalCode("[guest, delete globalThis.guest][0]").unwrap();
  }

  start(source: string, context: Record<string, string>, names: Names): void {
    this.#turn(() => {
      this.#tell("prepare", this.engine.vm.newString(JSON.stringify({ context, names })));
      const script = this.engine.vm.evalCode(source, SCRIPT_FILE, { type: "global" });
      if (script.error) this.#tell("fail", script.error);
      else this.#tell("watch", script.value);
    });
  }

  reply(json: string): void {
    this.#pendingCalls--;
    this.#turn(() => this.#tell("settle", this.engine.vm.newString(json)));
  }

  #fire(id: number): void {
    this.#timers.delete(id);
    this.#turn(() => this.#tell("fire", this.engine.vm.newNumber(id)));
  }

  #tell(method: keyof Guest, argument: QuickJSHandle): void {
    const result = argument.consume((handle) =>
      this.engine.vm
        .getProp(this.#guest, method)
        .consume((target) => this.engine.vm.callFunction(target, this.engine.vm.undefined, handle)),
    );
    if (result.error && method !== "fail") this.#tell("fail", result.error);
    else result.unwrap().dispose();
  }

  #turn(work: () => void): void {
    if (this.#ended) return;
    Atomics.add(this.shared, TURN, 1);
    try {
      work();
      while (!this.#ended && this.engine.vm.runtime.hasPendingJob())
        this.engine.vm.runtime.executePendingJobs(1000).unwrap();
      if (!this.#pendingCalls && !this.#timers.size) this.#fail(STUCK);
    } catch (error) {
      this.#fail(String(error));
    } finally {
      Atomics.add(this.shared, TURN, 1);
    }
  }

  #fail(message: string): void {
    this.#post({ type: "end", ending: { error: { message } } });
  }

  #post(message: FromGuest): void {
    if (this.#ended) return;
    if (message.type === "call") this.#pendingCalls++;
    if (message.type === "end") {
      this.#ended = true;
      for (const timer of this.#timers.values()) clearTimeout(timer);
      if ("error" in message.ending && this.#ranOutOfMemory(message.ending.error.message))
        message.ending.error.message = OUT_OF_MEMORY;
    }
    this.send(message);
  }

  /** With no room left for an error object, QuickJS throws `null`, or cannot report the failure at all. */
  #ranOutOfMemory(message: string): boolean {
    return message === "InternalError: out of memory" || (this.engine.isFull() && !/^\w*Error: /.test(message));
  }
}

function serve(service: (...args: never[]) => unknown, json: string): string {
  try {
    return JSON.stringify({ value: service(...(JSON.parse(json) as never[])) });
  } catch (error) {
    return JSON.stringify({ error: error instanceof Error ? error.message : String(error) });
  }
}
