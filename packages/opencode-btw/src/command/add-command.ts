import type { Native } from "opencode-plugin-core/plugin";
import { COMMAND_TITLE } from "../names.ts";
import { EarlyReply } from "./early-reply.ts";

/** Resolves with the id of the child session that holds the answer. */
type Answer = (sessionId: string, question: string) => Promise<string>;

/** Adds the command that clients other than the TUI run. */
export async function addCommand(native: Native, name: string, answer: Answer): Promise<void> {
  const description = COMMAND_TITLE;
  if (native.version === 2) {
    await native.context.command.transform((editor) =>
      editor.add({
        name,
        description,
        execute: async ({ sessionID, prompt }) => void (await answer(sessionID, prompt.text)),
      }),
    );
    return;
  }
  native.addHooks({
    async config(config) {
      // v1 runs any !`shell` that it finds in the filled-in template. This placeholder takes none of the question.
      config.command = { ...config.command, [name]: { description, template: "$999999" } };
    },
    // Only a throw keeps v1 from prompting the main session.
    async "command.execute.before"({ command, sessionID, arguments: question }) {
      if (command !== name) return;
      const id = await answer(sessionID, question).catch(({ message }: Error) => {
        throw new EarlyReply(400, { name: "BadRequest", data: { message } });
      });
      const { data } = await native.input.client.session.messages({ path: { id }, query: { limit: 1 } });
      throw new EarlyReply(200, data?.[0]);
    },
  });
}
