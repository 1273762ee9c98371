import { decider, type Host, type ToolCall } from "opencode-plugin-core/plugin";
import type { Described, ToolSpec } from "../driver/driver.ts";
import type { Relay } from "../driver/relay.ts";
import type { Namespace } from "../sandbox/protocol.ts";

/** Scripts cannot nest, and agents and skills have namespaces of their own. */
const ELSEWHERE = /^(ptc_execute|ptc_list|execute|task|subagent|skill)$/;
/** These act on the session that calls them, which here is a short-lived child. */
const SESSION_BOUND = /^(todowrite|plan_(enter|exit)|advisor|(opencode_)?(schedule|goal)(_.*)?|opencode_session_.*)$/;
/** What the two hosts name differently. */
const SYNONYMS = [
  ["bash", "shell"],
  ["apply_patch", "patch"],
];

/** What the calling agent may call. Each list is fetched once, and only if the script needs it. */
export class Catalog {
  readonly tools = once(async () =>
    (await this.#offered()).filter(({ name }) => !ELSEWHERE.test(name) && !SESSION_BOUND.test(name)),
  );
  readonly agents = once(async () => {
    const driver = await this.relay.driver();
    return this.#permitted(driver.subagentTool.name, await driver.agents());
  });
  readonly skills = once(async () => this.#permitted("skill", await (await this.relay.driver()).skills()));
  readonly #offered = once(() => this.relay.tools());
  readonly #rules = once(() => this.host.sessions.rules(this.call.sessionId, this.call.agent));

  constructor(
    private readonly host: Host,
    private readonly call: ToolCall,
    private readonly relay: Relay,
  ) {}

  async names(namespace: Namespace): Promise<string[]> {
    const entries: Described[] = await this[namespace]();
    return entries.filter(({ hidden }) => !hidden).map(({ name }) => name);
  }

  /** Finds an entry by its name, by the other host's name for it, or with `_` for what is not an identifier. */
  async find<Space extends Namespace>(
    namespace: Space,
    name: string,
  ): Promise<Awaited<ReturnType<Catalog[Space]>>[number]> {
    const entries: Described[] = await this[namespace]();
    const accepted = SYNONYMS.find((names) => names.includes(name)) ?? [name];
    const entry =
      entries.find((candidate) => candidate.name === name) ??
      entries.find((candidate) => accepted.includes(candidate.name.replace(/\W/g, "_")));
    if (entry) return entry;
    if (namespace === "tools" && SESSION_BOUND.test(name))
      throw new Error("It acts on the session, so call it directly.");
    const names = await this.names(namespace);
    const cause = (await this.relay.driver()).whyMissing?.(name, names) ?? "Unknown, or denied to this agent.";
    throw new Error(`${cause} Available ${namespace}: ${names.join(", ") || "none"}.`);
  }

  /** The host's tool behind `agents` or `skills`. */
  async hostTool(name: string): Promise<ToolSpec> {
    const spec = (await this.#offered()).find((tool) => tool.name === name);
    if (!spec) throw new Error(`The ${name} tool is off for this agent.`);
    return spec;
  }

  async #permitted(permission: string, entries: Described[]): Promise<Described[]> {
    const decide = decider(await this.#rules(), permission);
    return entries.filter(({ name }) => decide(name) !== "deny");
  }
}

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loaded: Promise<Value> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}
