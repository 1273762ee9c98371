import { randomUUID } from "node:crypto";
import type { Child, Sessions } from "opencode-plugin-core/plugin";
import type { Args, LaneRules, Settled, ToolSpec } from "./driver.ts";
import { type Answer, registry } from "./stand-in.ts";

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
  static async open(sessions: Sessions, child: Child, rules: LaneRules): Promise<Lane> {
    const stop = new AbortController();
    const answered = new Promise<Answer>((resolve) => registry.expected.set(child.id, resolve));
    const ended = sessions.run(child, "Make the script's calls.", { signal: stop.signal, retry: false }).then(
      () => "its session ended",
      (error: Error) => error.message,
    );
    const removed = ended.then(() => sessions.remove(child.id)).catch(() => {});
    const answer = await Promise.race([answered, ended]);
    if (typeof answer !== "string") return new Lane(rules, answer, stop, ended, removed);
    registry.expected.delete(child.id);
    await removed;
    throw new Error(`This opencode cannot run a script's calls: ${answer}. Call the tools directly.`);
  }

  private constructor(
    private readonly rules: LaneRules,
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
    return !this.#isFinished && this.#load.calls < this.rules.calls && this.#load.characters < this.rules.characters;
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

  settle(callId: string, settled: Settled, storedCharacters = 0): void {
    this.#load.characters += storedCharacters;
    this.#pending.get(callId)?.({ ...settled, wasApproved: this.asked.has(callId) });
    this.#pending.delete(callId);
    if (this.#isFinished) this.retire();
  }

  /** Takes no more calls. Those under way go on, and then the child's turn ends. */
  retire(): void {
    this.#isFinished = true;
    if (this.rules.endsBy === "finish") this.finish();
    else if (!this.#pending.size) this.stop.abort();
  }

  /** Ends the stand-in's answer, and with it the lane. */
  finish(): void {
    this.#isFinished = true;
    this.answer.finish();
  }

  /** Stops the calls under way. */
  close(): Promise<void> {
    if (this.#pending.size) this.stop.abort(new Error("the script ended"));
    else this.retire();
    return this.removed;
  }
}
