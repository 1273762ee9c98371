import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import type { Args, ToolSpec } from "../driver/driver.ts";
import type { Relay } from "../driver/relay.ts";
import { limits } from "../limits.ts";
import type { Account } from "../report/account.ts";
import { namedFiles } from "../results/change.ts";
import { hasParameter, type Tool } from "../results/tool.ts";
import { wholeText } from "../results/whole-text.ts";
import type { ScriptCall } from "../sandbox/protocol.ts";
import { callAgent } from "./agents.ts";
import type { Catalog } from "./catalog.ts";
import { callTool, shapes } from "./tools.ts";

/** Queues a script's calls within the limits, sends each where it belongs, and keeps the account. */
export class Dispatcher {
  readonly #toolSlots = pLimit(limits.parallelCalls);
  readonly #agentSlots = pLimit(limits.parallelAgents);
  readonly #ended = new AbortController();
  readonly #alteredReads = new Set<string>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(
    private readonly directory: string,
    private readonly relay: Relay,
    private readonly catalog: Catalog,
    private readonly account: Account,
  ) {
    setMaxListeners(0, this.#ended.signal);
  }

  call(call: ScriptCall): Promise<unknown> {
    const entry = this.account.add(call);
    const slots = call.namespace === "agents" ? this.#agentSlots : this.#toolSlots;
    return slots(() => {
      const running = entry.track(this.#run(call));
      this.#running.add(running);
      return running.finally(() => this.#running.delete(running));
    });
  }

  /** Starts nothing more, and resolves when all that was under way has stopped. */
  async close(): Promise<void> {
    this.account.close();
    this.#toolSlots.clearQueue();
    this.#agentSlots.clearQueue();
    await this.relay.refuseMore();
    this.#ended.abort(new Error("The script has ended."));
    await Promise.allSettled([this.relay.close(), ...this.#running]);
  }

  async #run({ namespace, name, args }: ScriptCall): Promise<unknown> {
    if (namespace === "tools")
      return callTool(await this.#bind(await this.catalog.find(namespace, name)), args[0] ?? {});
    const entry = await this.catalog.find(namespace, name);
    if (namespace === "agents") return callAgent(this.relay, entry.name, args, this.#ended.signal);
    const tool = await this.#bind(await this.catalog.hostTool("skill"));
    return wholeText(await tool.call({ [hasParameter(tool.spec, "id") ? "id" : "name"]: entry.name }));
  }

  async #bind(spec: ToolSpec): Promise<Tool> {
    const call = async (args: Args): ReturnType<Tool["call"]> => {
      const settled = await this.relay.call(spec.name, args);
      if ("error" in settled) throw new Error(settled.error);
      if (shapes.get(spec.name)?.changesFiles) this.account.noteFiles(this.directory, namedFiles(settled.args));
      return settled;
    };
    const { lineBreak } = await this.relay.driver();
    return {
      spec,
      call,
      lineBreak,
      directory: this.directory,
      alteredReads: this.#alteredReads,
      signal: this.#ended.signal,
    };
  }
}
