import path from "node:path";
import { createConfig } from "opencode-plugin-core/config";
import { type Host, type ToolCall as HostCall, isInside } from "opencode-plugin-core/plugin";
import * as z from "zod/mini";
import { ENGINES } from "./cm/choice.ts";
import type { ToolCall } from "./tools/definitions.ts";
import { findTarget, namedPath, type Target } from "./tools/target.ts";
import { Child } from "./workers/child.ts";
import type { IndexApi } from "./workers/index-worker.ts";

/** An unused index gives its memory back. Its snapshot makes the next start quick. */
const IDLE_MS = 15 * 60_000;

/** Bun lets garbage grow with the memory that it believes the machine to have. */
const BUN_TUNING = { BUN_JSC_forceRAMSize: "500000000" };

const OPTIONS = z.object({ engine: z.optional(z.enum(ENGINES)) });

/** The host's side of the tools: it checks permissions, and leaves all other work to one worker. */
export class Plugin {
  private worker?: Child<IndexApi>;
  private readonly idle = setTimeout(() => this.worker?.load || this.close(), IDLE_MS).unref();

  constructor(private readonly host: Host) {}

  async run(call: ToolCall, hostCall: HostCall): Promise<string> {
    const { directory, options } = this.host;
    const { engine } = createConfig({ schema: OPTIONS, options }).read().values;
    const [target, rules, limit] = await Promise.all([
      this.authorize(call, hostCall),
      hostCall.readRules(),
      this.host.outputLimit(),
    ]);
    hostCall.signal.throwIfAborted();
    if (!this.worker?.alive) this.worker = new Child("index-worker", { bunTuning: BUN_TUNING });
    const answer = this.worker.call((api) =>
      api.run({ call, target, directory, rules, maxBytes: limit.bytes, engine }),
    );
    return untilAborted(
      answer.finally(() => this.idle.refresh()),
      hostCall.signal,
    );
  }

  close(): void {
    this.worker?.close();
  }

  /** A file, or anything outside the project, takes the checks of `read`: under its own name and behind a link. */
  private async authorize({ args }: ToolCall, { authorizeRead }: HostCall): Promise<Target> {
    const { directory } = this.host;
    const named = namedPath(directory, args);
    const outside = !isInside(directory, named);
    if (outside) await authorizeRead(named);
    const target = findTarget(directory, named);
    if (!outside && target.isFile) await authorizeRead(named);
    const realInside = isInside(target.project, target.real);
    const real = realInside ? path.join(directory, path.relative(target.project, target.real)) : target.real;
    if (real !== named && (target.isFile || !realInside)) await authorizeRead(real);
    return target;
  }
}

/** The index is still built after an abort, since the next call will want it. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
