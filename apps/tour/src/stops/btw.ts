import { until } from "testkit";
import type { Stop } from "../tour.ts";

const TASK = "Describe this repository file by file, at length. Change nothing.";
const QUESTION = "what did I just ask you to do?";

type Stored = { parts?: Part[]; content?: Part[] };
type Part = { type: string; text?: string };

export const btw: Stop = {
  title: "opencode-btw: a side question in the middle of a turn",
  async run(tour) {
    tour.script(({ last }) =>
      last.text.endsWith(QUESTION) ? { text: "To describe the repository, file by file." } : { hang: true },
    );
    const server = await tour.server();
    const rules = ["edit", "bash", "shell"].map((permission) => ({ permission, pattern: "*", action: "deny" }));
    const session = await server.session(tour.dir, { rules });
    const mainHistory = async (): Promise<string> => JSON.stringify(await session.messages());

    tour.say(`You ask: ${TASK}`);
    let working = true;
    const turn = session.ask(TASK).finally(() => {
      working = false;
    });
    try {
      await until(async () => (await mainHistory()).includes(TASK));
      tour.say(`While the agent works, you type: /btw ${QUESTION}`);
      await session.command("btw", QUESTION);

      const [thread] = await session.children();
      const messages = (await server.open(tour.dir, thread?.id ?? "").messages()) as Stored[];
      const parts = messages.flatMap((message) => message.parts ?? message.content ?? []);
      tour.show(parts.findLast(({ type }) => type === "text")?.text ?? "");
      if ((await mainHistory()).includes(QUESTION)) throw new Error("The side question reached the main session.");
      tour.say(
        `The main turn ${working ? "is still running" : "has ended by itself"}, and its history has no trace of the question.`,
      );
    } finally {
      await session.abort();
      await turn;
    }
  },
};
