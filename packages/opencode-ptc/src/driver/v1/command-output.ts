// v1 stops reading a command's output when the process closes, even if it has not caught up. It then loses the last
// chunks, a megabyte at times, from the result and from its "full output" file alike, and gives no sign of it.
// So the output of a script's commands is also copied on its way from the process to the host.
import { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { limits } from "../../limits.ts";

const MARKER = "OPENCODE_PTC_CALL";

type Spawn = (this: ChildProcess, options: { env?: NodeJS.ProcessEnv }) => unknown;

export interface Copy {
  /** Stops growing just past the limit on a result. */
  text: string;
}

const expected = new Map<string | undefined, Copy>();
let isWatching = false;

/** Marks the environment of a command that is about to start, and gives the copy that will fill as it prints. */
export function copyOutput(callId: string, env: Record<string, string>): Copy {
  if (!isWatching) watchSpawns();
  const copy = { text: "" };
  env[MARKER] = callId;
  expected.set(callId, copy);
  return copy;
}

export const forgetOutput = (callId: string): void => void expected.delete(callId);

/** Bun does not publish new processes on `diagnostics_channel`. A process without the marker is left alone. */
function watchSpawns(): void {
  isWatching = true;
  const prototype = ChildProcess.prototype as ChildProcess & { spawn: Spawn };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    const result = spawn.call(this, options);
    const copy = expected.get(options.env?.[MARKER]);
    if (copy) for (const stream of [this.stdout, this.stderr]) if (stream) tee(stream, copy);
    return result;
  };
}

/** A `data` listener would start the flow before the host listens. */
function tee(stream: Readable, copy: Copy): void {
  const decoder = new TextDecoder();
  const push = stream.push.bind(stream);
  stream.push = (chunk, encoding) => {
    if (chunk && copy.text.length <= limits.resultBytes) copy.text += decoder.decode(chunk, { stream: true });
    return push(chunk, encoding);
  };
}
