import type { Rule } from "../permission/rules.ts";
import { nearest } from "./nearest.ts";
import { OpencodeError } from "./opencode-error.ts";

export interface Model {
  /** `provider/model` */
  id: string;
  contextLimit?: number;
  outputLimit?: number;
  variants: string[];
}

export interface Agent {
  name: string;
  /** Every rule that bears on it: opencode's defaults, then the user's config, then its own. */
  rules: Rule[];
  model?: string;
  variant?: string;
  prompt?: string;
}

/** What opencode offers in one folder. */
export interface Catalog {
  /** The models that the user can call. */
  models: Model[];
  /** False if there are none, or only the free ones that opencode offers to anyone. */
  signedIn: boolean;
  defaultModel?: string;
  /** The agents that can lead a session, the default one first. */
  agents: Agent[];
  /** Whether opencode has loaded the guard plugin. */
  guarded: boolean;
}

export interface Choice {
  /** `provider/model` or `provider/model#variant` */
  model?: string;
  variant?: string;
  agent?: string;
}

/** What a choice comes to. v1 ignores an unknown variant or agent, so this is checked before any turn. */
export function resolveChoice(catalog: Catalog, choice: Choice): { agent: Agent; model?: Model; variant?: string } {
  const agent = chooseAgent(catalog, choice.agent);
  const [id, suffix] = (choice.model ?? agent.model ?? catalog.defaultModel)?.split("#") ?? [];
  if (!catalog.signedIn && (id === undefined || !catalog.models.length)) throw notSignedIn(catalog);
  const model = named(catalog.models, id, (candidate) => candidate.id);
  if (id !== undefined && !model) {
    const ids = catalog.models.map((candidate) => candidate.id);
    const error = unknown(choice.model === undefined ? "default model" : "model", id, ids);
    throw new OpencodeError(`${error} \`opencode models\` lists them all; \`opencode auth login\` adds a provider.`);
  }
  const typed = choice.variant ?? suffix;
  const variant = named(model?.variants ?? [], typed, String) ?? typed;
  if (variant === undefined || variant === "default" || model?.variants.includes(variant)) {
    return { agent, model, variant };
  }
  if (!model) throw new OpencodeError(`The variant "${variant}" needs a model, and no default is set. Name one.`);
  if (!model.variants.length) throw new OpencodeError(`Unknown variant "${variant}": ${model.id} has no variants.`);
  throw new OpencodeError(unknown(`${model.id} variant`, variant, model.variants));
}

export function chooseAgent({ agents }: Catalog, name?: string): Agent {
  const agent = name === undefined ? agents[0] : named(agents, name, (candidate) => candidate.name);
  if (agent) return agent;
  const names = agents.map((candidate) => candidate.name);
  throw new OpencodeError(unknown("primary agent", name ?? "build", names));
}

/** The item with exactly this name, else the only one that differs from it in letter case alone. */
function named<Item>(items: Item[], typed: string | undefined, nameOf: (item: Item) => string): Item | undefined {
  const alike = items.filter((item) => nameOf(item).toLowerCase() === typed?.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((item) => nameOf(item) === typed);
}

/** Left to itself opencode would send the user's code to a free model that they never chose. */
function notSignedIn({ models: [free] }: Catalog): OpencodeError {
  const orFree = free ? `, or name one of its free models, such as \`--model ${free.id}\`` : "";
  return new OpencodeError(`opencode is not signed in to any provider. Run \`opencode auth login\`${orFree}.`);
}

function unknown(what: string, value: string, valid: string[]): string {
  return `Unknown ${what} "${value}". Nearest: ${nearest(value, valid, 5).join(", ") || "none"}.`;
}
