import path from "node:path";
import type { Args } from "../driver/driver.ts";
import type { ScriptCall } from "../sandbox/protocol.ts";
import { messageOf } from "../sandbox/run-script.ts";

const SHOWN = { failures: 5, files: 30 };

interface Entry {
  name: string;
  /** The argument that tells this call from others of its tool. */
  subject: string;
  state: "queued" | "running" | "done" | "failed";
  error?: string;
}

/** What a script's calls did, for the model and for the person watching. */
export class Account {
  readonly #entries: Entry[] = [];
  readonly #files = new Set<string>();
  readonly #start = performance.now();
  #resultBytes = 0;
  #isClosed = false;
  #pendingAtClose = 0;

  constructor(private readonly directory: string) {}

  add({ namespace, name, args }: ScriptCall): { track(call: Promise<unknown>): Promise<unknown> } {
    const entry: Entry = {
      name: namespace === "tools" ? name : `${namespace}.${name}`,
      subject: subjectOf(args[0]),
      state: "queued",
    };
    this.#entries.push(entry);
    return {
      track: async (call) => {
        entry.state = "running";
        try {
          const value = await call;
          this.#resultBytes += Buffer.byteLength(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
          entry.state = "done";
          return value;
        } catch (error) {
          if (!this.#isClosed) Object.assign(entry, { state: "failed", error: messageOf(error) });
          throw error;
        }
      },
    };
  }

  /** From now on a call that fails was stopped, rather than at fault. */
  close(): void {
    this.#isClosed = true;
    this.#pendingAtClose = this.#in("running").length + this.#in("queued").length;
  }

  noteFiles(base: string, files: Iterable<string>): void {
    for (const file of files)
      this.#files.add(path.relative(this.directory, path.resolve(base, file)).replaceAll(path.sep, "/"));
  }

  progress(): string {
    const running = this.#in("running");
    const settled = this.#in("done").length + this.#in("failed").length;
    const calls = `${settled} of ${this.#entries.length} calls done`;
    if (this.#isClosed) return `Script ended, ${this.#seconds(0)} s, ${calls}`;
    return `Script, ${this.#seconds(0)} s, ${calls}${running[0] ? `: ${label(running[0])}` : ""}`;
  }

  /** `shownBytes` is how much the script passed on to the model. */
  summary(shownBytes: number, hasReturned: boolean): string {
    if (!this.#entries.length) return `No calls, ${this.#seconds(2)} s.`;
    const [failed, running, queued] = [this.#in("failed"), this.#in("running"), this.#in("queued")];
    const started = this.#entries.filter(({ state }) => state !== "queued");
    const keptOut = size(Math.max(0, this.#resultBytes - shownBytes));
    return [
      `Calls: ${counts(started)}. ${this.#seconds(2)} s, ${keptOut} kept out of the context.`,
      failed.length &&
        `Failed: ${some(
          failed.map((entry) => `${label(entry)}: ${oneLine(entry.error, 160)}`),
          SHOWN.failures,
          "; ",
        )}`,
      hasReturned &&
        this.#pendingAtClose &&
        `The script returned without awaiting ${this.#pendingAtClose} of its calls.`,
      running.length && `Stopped while under way: ${counts(running)}.`,
      queued.length && `Never started: ${counts(queued)}.`,
      this.#files.size && `Files changed: ${some([...this.#files].sort(), SHOWN.files, ", ")}`,
    ]
      .filter(Boolean)
      .join("\n");
  }

  #in(state: Entry["state"]): Entry[] {
    return this.#entries.filter((entry) => entry.state === state);
  }

  #seconds(digits: number): string {
    return ((performance.now() - this.#start) / 1000).toFixed(digits);
  }
}

function subjectOf(argument: unknown): string {
  const { filePath, command, pattern, path: file, url } = Object(argument) as Args;
  return oneLine(typeof argument === "string" ? argument : (filePath ?? command ?? pattern ?? file ?? url), 60);
}

function counts(entries: Entry[]): string {
  const byName = new Map<string, number>();
  for (const { name } of entries) byName.set(name, (byName.get(name) ?? 0) + 1);
  return some(
    [...byName].map(([name, count]) => `${count} ${oneLine(name, 80)}`),
    30,
    ", ",
  );
}

const label = ({ name, subject }: Entry): string => oneLine(`${name} ${subject}`, 100);

/** Also drops control characters, since this reaches a terminal. */
const oneLine = (text: unknown, length: number): string =>
  String(text ?? "")
    .slice(0, length)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

const some = (items: string[], most: number, separator: string): string =>
  items.slice(0, most).join(separator) + (items.length > most ? `${separator}and ${items.length - most} more` : "");

const size = (bytes: number): string =>
  bytes < 1000 ? `${bytes} bytes` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
