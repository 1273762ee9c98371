import type { Child, Message, ModelRef, Rule, SessionInfo, Sessions } from "opencode-plugin-core/plugin";
import { formatModel } from "opencode-plugin-core/plugin";
import type { Ask, Exchange } from "../channel.ts";
import { THREAD_MARK } from "../prefix/prefixes.ts";
import { withoutToolMarkup } from "./tool-markup.ts";

const TITLE_LENGTH = 100;

export interface ThreadSetup {
  parentId: string;
  agent: string;
  model: ModelRef;
  rules: Rule[];
}

/** Continues a thread, unless the main session's agent, model or rules have changed since it began. */
export async function openThread(
  sessions: Sessions,
  setup: ThreadSetup,
  question: string,
  id?: string,
): Promise<Child> {
  const existing = id === undefined ? undefined : await sessions.get(id);
  if (existing && matches(existing, setup)) return { id: existing.id, agent: setup.agent, model: setup.model };
  const line = [...question.replace(/\s+/g, " ")];
  const title = line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH - 1).join("")}…` : line.join("");
  return sessions.create({ ...setup, title });
}

function matches(thread: SessionInfo, setup: ThreadSetup): boolean {
  const fingerprint = ({ parentId, agent, model, rules }: SessionInfo | ThreadSetup): string =>
    JSON.stringify([
      parentId,
      agent,
      model && formatModel({ ...model, variant: model.variant ?? "default" }),
      rules.map((rule) => [rule.permission, rule.pattern, rule.action]),
    ]);
  return fingerprint(thread) === fingerprint(setup);
}

/** A question put to a thread itself is a follow-up in it. */
export async function placeOf(sessions: Sessions, id: string): Promise<Omit<Ask, "ticket" | "question">> {
  const session = await sessions.get(id);
  if (!session) throw new Error(`opencode has no session ${id}.`);
  const { parentId, rules } = session;
  if (!parentId || !rules.some(({ permission }) => permission === THREAD_MARK)) return { sessionId: id, earlier: [] };
  return { sessionId: parentId, threadId: id, earlier: toExchanges(await sessions.transcript(id)) };
}

/** A question that was retried appears once, with its last answer. */
export function toExchanges(transcript: Message[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const { role, parts } of transcript) {
    const texts = parts.flatMap((part) => (part.type === "text" ? part.text : []));
    const last = exchanges.at(-1);
    if (role === "user" && texts[0]) {
      if (last?.question === texts[0]) exchanges.pop();
      exchanges.push({ question: texts[0], answer: "" });
    } else if (role === "assistant" && last) {
      last.answer = [last.answer, ...texts.map(withoutToolMarkup)].filter(Boolean).join("\n\n");
    }
  }
  return exchanges;
}
