import { randomUUID } from "node:crypto";
import type { Child, Sessions } from "opencode-plugin-core/plugin";
import type { Args, Settled, ToolSpec } from "./driver.ts";
import { type Answer, registry } from "./stand-in.ts";

/** The hosts reread a message at each call that it gains, so a lane stays small and a long script uses many. */
const CAPACITY = { calls: 128, characters: 2_000_000 };

/** One child session with one open answer of the stand-in. */
export class Lane {
  readonly tools: ToolSpec[];
  /** The calls for which a person was asked. */
  readonly asked = new Set<string>();
  readonly #pending = new Map<string, (settled: Settled) => void>();
  #load = { calls: 0, characters: 0 };
  #lastCall = "";
  #isFinished = false;

  /** Resolves when the host asks the stand-in what to do. */
  static async open(sessions: Sessions, child: Child): Promise<Lane> {
    const stop = new AbortController();
    const answered = new Promise<Answer>((resolve) => registry.expected.set(child.id, resolve));
    const ended = sessions.run(child, "Make the script's calls.", { signal: stop.signal, retry: false }).then(
      () => "its session ended",
      (error: Error) => error.message,
    );
    const removed = ended.then(() => sessions.remove(child.id)).catch(() => {});
    const answer = await Promise.race([answered, ended]);
    if (typeof answer !== "string") return new Lane(answer, stop, ended, removed);
    registry.expected.delete(child.id);
    await removed;
    throw new Error(`This opencode cannot run a script's calls: ${answer}. Call the tools directly.`);
  }

  private constructor(
    private readonly answer: Answer,
    private readonly stop: AbortController,
    ended: Promise<string>,
    /** Resolves when the child session is gone. */
    readonly removed: Promise<void>,
  ) {
    this.tools = answer.tools;
    void ended.then((cause) => {
      this.#isFinished = true;
      for (const callId of this.#pending.keys())
        this.settle(callId, { args: {}, error: `The call did not finish: ${cause}` });
    });
  }

  get hasRoom(): boolean {
    return !this.#isFinished && this.#load.calls < CAPACITY.calls && this.#load.characters < CAPACITY.characters;
  }

  call(name: string, args: Args): Promise<Settled> {
    const id = `ptc_${randomUUID().replaceAll("-", "")}`;
    const input = JSON.stringify(args);
    // v1 takes three equal calls in a row for a model that is stuck, and asks the user. A script that polls is not.
    if (name + input === this.#lastCall) this.answer.say("Again.");
    this.#lastCall = name + input;
    this.#load.calls++;
    this.#load.characters += input.length;
    this.answer.call(id, name, input);
    return new Promise((resolve) => this.#pending.set(id, resolve));
  }

  settle(callId: string, settled: Settled): void {
    if ("text" in settled) this.#load.characters += settled.text.length;
    this.#pending.get(callId)?.({ ...settled, wasApproved: this.asked.has(callId) });
    this.#pending.delete(callId);
  }

  /** Takes no more calls. Those under way go on, and then the child's turn ends. */
  finish(): void {
    this.#isFinished = true;
    this.answer.finish();
  }

  /** Stops the calls under way. */
  close(): Promise<void> {
    if (this.#pending.size) this.stop.abort(new Error("the script ended"));
    else this.finish();
    return this.removed;
  }
}
