import { type Host, standsInFor, type ToolCall } from "opencode-plugin-core/plugin";
import {
  type AgentTask,
  type Args,
  type Driver,
  type DriverEvent,
  type DriverOptions,
  type Question,
  type Settled,
  STAND_INS,
  type StandInId,
  type ToolSpec,
} from "./driver.ts";
import { Lane } from "./lane.ts";

const PATCH_TOOL = /^(apply_)?patch$/;
const USES_PATCHES = /^(?!.*(oss|gpt-4)).*gpt-/;
const ENDED = "The script has ended.";

export type OpenDriver = (options: Omit<DriverOptions, "sdkFile">) => Promise<Driver>;

/** Carries one script's calls to the host, over as many lanes as it takes, and removes them afterwards. */
export class Relay {
  /** The files that the host saw change while the script's calls ran. */
  readonly changedFiles = new Set<string>();
  readonly #current = new Map<StandInId, Promise<Lane>>();
  readonly #lanes = new Map<string, Lane>();
  readonly #sessions = new Set<string>();
  /** The script's child sessions and its agents', with their own descendants. */
  readonly #family = new Set<string>();
  readonly #openQuestions = new Map<string, Question>();
  #driver: Promise<Driver> | undefined;
  #isClosed = false;

  constructor(
    private readonly host: Host,
    private readonly caller: ToolCall,
    private readonly openDriver: OpenDriver,
  ) {}

  get isWaitingForPerson(): boolean {
    return this.#openQuestions.size > 0;
  }

  driver(): Promise<Driver> {
    this.#driver ??= this.openDriver({
      host: this.host,
      call: this.caller,
      sessions: this.#sessions,
      emit: (event) => this.#receive(event),
    });
    return this.#driver;
  }

  /** The tools that the host offers to the calling agent. */
  async tools(): Promise<ToolSpec[]> {
    const { callerModel } = await this.driver();
    const [plain, patching] = await Promise.all([
      this.#lane(STAND_INS.plain),
      USES_PATCHES.test(callerModel.id) ? this.#lane(STAND_INS.patching) : undefined,
    ]);
    return [...plain.tools, ...(patching?.tools.filter(({ name }) => PATCH_TOOL.test(name)) ?? [])];
  }

  async call(name: string, args: Args): Promise<Settled> {
    const model = PATCH_TOOL.test(name) ? STAND_INS.patching : STAND_INS.plain;
    for (;;) {
      const opening = this.#lane(model);
      const lane = await opening;
      if (this.#isClosed) throw new Error(ENDED);
      if (lane.hasRoom) return lane.call(name, args);
      if (this.#current.get(model) !== opening) continue;
      this.#current.delete(model);
      lane.retire();
    }
  }

  async runAgent(task: Omit<AgentTask, "onSession">): ReturnType<Driver["runAgent"]> {
    return (await this.driver()).runAgent({ ...task, onSession: (id) => this.#family.add(id) });
  }

  /** Lets no more calls begin, whether new or waiting for approval. */
  async refuseMore(): Promise<void> {
    this.#isClosed = true;
    const questions = [...this.#openQuestions.values()];
    this.#openQuestions.clear();
    await Promise.allSettled(questions.map(async (question) => (await this.driver()).dismiss(question)));
  }

  /** Stops the calls that still run. Resolves when no session of this script is left. */
  async close(): Promise<void> {
    await this.refuseMore();
    await Promise.allSettled(this.#current.values());
    await Promise.all([...this.#lanes.values()].map((lane) => lane.close()));
    await this.#driver?.then((driver) => driver.close()).catch(() => {});
  }

  #lane(model: StandInId): Promise<Lane> {
    if (this.#isClosed) return Promise.reject(new Error(ENDED));
    const lane = this.#current.get(model) ?? this.#open(model);
    this.#current.set(model, lane);
    return lane;
  }

  async #open(model: StandInId): Promise<Lane> {
    const { callerModel, child, lanes, subagentTool } = await this.driver();
    const session = await this.host.sessions.create({
      parentId: child.parentId,
      title: "Script calls (ptc)",
      agent: this.caller.agent,
      model: { provider: callerModel.provider, id: model },
      // Here the subagent tool only runs its hooks. Unlike `*`, this pattern leaves the tool on the model's list.
      rules: [
        ...child.rules,
        { permission: subagentTool.name, pattern: "?*", action: "deny" },
        standsInFor(this.caller.sessionId),
      ],
    });
    this.#sessions.add(session.id);
    this.#family.add(session.id);
    const lane = await Lane.open(this.host.sessions, session, lanes);
    this.#lanes.set(session.id, lane);
    return lane;
  }

  #receive(event: DriverEvent): void {
    const lane = this.#lanes.get(event.sessionId);
    switch (event.type) {
      case "settled":
        lane?.settle(event.callId, event.settled, event.storedCharacters);
        return;
      case "changed":
        if (this.#family.has(event.sessionId)) for (const file of event.files) this.changedFiles.add(file);
        return;
      case "created":
        if (event.parentId && this.#family.has(event.parentId)) this.#family.add(event.sessionId);
        return;
      case "asked":
        if (!this.#family.has(event.sessionId) && event.callId !== this.caller.callId) return;
        this.#openQuestions.set(event.requestId, event);
        if (this.#isClosed) void this.refuseMore();
        if (event.callId) lane?.asked.add(event.callId);
        return;
      case "answered":
        this.#openQuestions.delete(event.requestId);
        // v2 reports a rejected call only once the answer that holds it is finished.
        if (event.rejected) lane?.finish();
    }
  }
}
