import type { Server } from "testkit";
import type { Turn } from "./tour.ts";

interface StoredPart {
  type: string;
  text?: string;
  tool?: string;
  name?: string;
  state?: { output?: string; content?: { text?: string }[]; error?: string | { message: string } };
}

type StoredError = { message?: string; data?: { message?: string } };
type StoredMessage = {
  parts?: StoredPart[];
  content?: StoredPart[];
  error?: StoredError;
  info?: { error?: StoredError };
};

/** Plays one turn and reads it back. Nobody is there to approve anything, so what opencode asks is refused. */
export async function playTurn(server: Server, dir: string, prompt: string): Promise<Turn> {
  const rules = ["edit", "bash", "shell", "question"].map((permission) => ({
    permission,
    pattern: "*",
    action: "deny",
  }));
  const session = await server.session(dir, { rules });
  let seen = server.events.length;
  const refuse = setInterval(() => {
    const asks = server.events.slice(seen).filter(({ type }) => type === "permission.asked");
    seen = server.events.length;
    for (const asked of asks) server.reply(dir, asked, "reject").catch(() => {});
  }, 200);
  await session.ask(prompt).finally(() => clearInterval(refuse));

  const messages = (await session.messages()) as StoredMessage[];
  const error = messages.flatMap((message) => message.error ?? message.info?.error ?? []).at(-1);
  if (error) throw new Error(`The model failed: ${error.message ?? error.data?.message}`);
  const parts = messages.flatMap((message) => message.parts ?? message.content ?? []);
  return {
    text: parts.findLast(({ type }) => type === "text")?.text ?? "",
    tools: parts.flatMap(({ type, tool, name = tool ?? "", state }) => {
      const failure = typeof state?.error === "object" ? state.error.message : state?.error;
      return type === "tool" ? { name, output: failure ?? state?.output ?? state?.content?.[0]?.text ?? "" } : [];
    }),
  };
}
