import { definePlugin, serveChannel } from "opencode-plugin-core/plugin";
import { channel } from "./channel.ts";
import { addCommand } from "./command/add-command.ts";
import { commandName } from "./options.ts";
import { v1Prefixes } from "./prefix/v1.ts";
import { v2Prefixes } from "./prefix/v2.ts";
import type { SideQuestions } from "./side/side-questions.ts";

export default definePlugin({
  id: channel.id,
  async setup(host) {
    const { native } = host;
    const disposed = new AbortController();
    host.onDispose(() => disposed.abort());
    const prefixes = native.version === 1 ? v1Prefixes(native) : await v2Prefixes(native.context, disposed.signal);
    const name = commandName(host.options);
    let loaded: Promise<SideQuestions> | undefined;
    const side = (): Promise<SideQuestions> =>
      (loaded ??= import("./side/side-questions.ts").then(({ sideQuestions }) =>
        sideQuestions(host, prefixes, disposed.signal),
      ));

    await addCommand(native, name, async (sessionId, question) => (await side()).answer(sessionId, question));
    await serveChannel(host, channel, {
      commandName: () => name,
      ask: async (ask, caller) => (await side()).start(ask, (progress) => caller.emit("progress", progress)),
      cancel: async (ticket) => (await side()).cancel(ticket),
      isRunning: async (ticket) => (await side()).isRunning(ticket),
      threads: (sessionId) => prefixes.threads(sessionId),
      exchanges: async (threadId) => (await side()).exchanges(threadId),
    });
  },
});
