import { randomUUID } from "node:crypto";
import type { Block, PanelKey, Tui } from "opencode-plugin-core/plugin/tui";
import type { Exchange, Progress } from "../channel.ts";
import type { Server } from "./command.ts";

interface Place {
  tui: Tui;
  server: Server;
  sessionId: string;
  title: string;
}

/** Shows a thread and asks `question` in it. A new thread without a question starts by reading one. */
export function openThreadDialog(place: Place, thread: { id?: string; exchanges: Exchange[] }, question = ""): void {
  const { tui, server, sessionId, title } = place;
  const { exchanges } = thread;
  let threadId = thread.id;
  let ticket: string | undefined;
  let error = exchanges.at(-1)?.answer === "" ? "This question got no answer." : undefined;
  let accepted: Promise<unknown> = Promise.resolve();

  const stopListening = server.on("progress", onProgress);
  const panel = tui.openPanel({
    title,
    follow: "bottom",
    onClose() {
      stopListening();
      const running = ticket;
      if (running) accepted.then(() => server.call("cancel", running)).catch(() => {});
    },
  });

  function ask(text: string): void {
    const request = {
      ticket: randomUUID(),
      sessionId,
      threadId,
      question: text,
      earlier: exchanges.filter(({ answer }) => answer),
    };
    ticket = request.ticket;
    error = undefined;
    exchanges.push({ question: text, answer: "" });
    accepted = server
      .call("ask", request)
      .catch(({ message }: Error) => onProgress({ ticket: request.ticket, answer: "", done: true, error: message }));
    draw();
  }

  function onProgress(progress: Progress): void {
    const current = exchanges.at(-1);
    if (progress.ticket !== ticket || !current) return;
    threadId = progress.threadId ?? threadId;
    current.answer = progress.answer;
    error = progress.error;
    if (progress.done) ticket = undefined;
    draw(progress.activity);
  }

  async function readQuestion(): Promise<void> {
    const text = await panel.readLine(exchanges.length ? "Ask a follow-up" : "Ask a side question");
    if (text) ask(text);
    else if (!exchanges.length) panel.close();
  }

  async function copy(answer: string): Promise<void> {
    await tui.copy(answer);
    panel.setStatus("copied", "success");
  }

  async function insert(answer: string): Promise<void> {
    if (await tui.insertInPrompt(answer)) return;
    await tui.copy(answer);
    tui.toast("The prompt box is hidden, so the answer was copied.");
  }

  function draw(activity?: string): void {
    const answer = exchanges.at(-1)?.answer;
    const blocks = exchanges.flatMap((exchange, index): Block[] => [
      { text: `› ${exchange.question}`, tone: "accent" },
      ...(exchange.answer
        ? [{ markdown: exchange.answer, streaming: Boolean(ticket) && index === exchanges.length - 1 }]
        : []),
    ]);
    panel.setBlocks(error === undefined ? blocks : [...blocks, { text: error, tone: "error" }]);
    panel.setStatus(ticket ? `${activity ?? (answer ? "writing" : "thinking")}…` : "");

    const keys: PanelKey[] = [];
    if (answer) keys.push({ key: "c", label: "copy", run: () => copy(answer) });
    if (answer && !ticket) keys.push({ key: "p", label: "to prompt", run: () => insert(answer) });
    if (!ticket) keys.push({ key: "f", label: "follow up", run: readQuestion });
    if (error !== undefined) keys.push({ key: "r", label: "retry", run: () => ask(exchanges.pop()?.question ?? "") });
    panel.setKeys(keys);
  }

  if (question) ask(question);
  else if (exchanges.length) draw();
  else void readQuestion();
}
