import { readFile } from "node:fs/promises";
import { OpencodeError, resolveChoice } from "opencode-plugin-core/client";
import type { Opencode } from "../opencode/index.ts";
import { readConversation } from "./claude-transcript.ts";
import { sessionExport } from "./session-export.ts";

export interface Transferred {
  sessionId: string;
  messages: number;
  toolCalls: number;
}

/** Copies a Claude Code conversation into a new opencode session. No model is called. */
export async function transfer(
  opencode: Opencode,
  { transcriptPath, directory }: { transcriptPath: string; directory: string },
): Promise<Transferred> {
  const transcript = await readFile(transcriptPath, "utf8").catch((error) => {
    const cause =
      error.code === "ENOENT"
        ? "does not exist; Claude Code writes it after the first message"
        : `cannot be read (${error.code})`;
    throw new OpencodeError(`There is no conversation to transfer: ${transcriptPath} ${cause}.`);
  });
  const messages = readConversation(transcript);
  const opening = messages.find((message) => message.role === "user");
  if (!opening)
    throw new OpencodeError(`There is no conversation to transfer: ${transcriptPath} holds no message of yours.`);

  const catalog = await opencode.catalog();
  const { agent, model = catalog.models[0] } = resolveChoice(catalog, {});
  const session = sessionExport(messages, {
    major: opencode.major,
    version: opencode.version,
    directory,
    title: `From Claude: ${opening.text
      .slice(0, 60)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()}`,
    agent: agent.name,
    model: model?.id ?? "",
  });
  await opencode.importSession(session);
  const blocks = messages.flatMap((message) => (message.role === "assistant" ? message.blocks : []));
  return {
    sessionId: session.info.id,
    messages: messages.length,
    toolCalls: blocks.filter(({ type }) => type === "call").length,
  };
}
