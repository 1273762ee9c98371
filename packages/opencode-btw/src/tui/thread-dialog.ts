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

/** A server that has stopped sends no word of it, so a running question is checked this often. */
const CHECK_MS = 3000;
const UNANSWERED = "This question got no answer.";
const LOST = "opencode's server stopped before the answer was finished.";

/** Shows a thread and asks `question` in it. A new thread without a question starts by reading one. */
export function openThreadDialog(place: Place, thread: { id?: string; exchanges: Exchange[] }, question = ""): void {
  const { tui, server, sessionId, title } = place;
  const { exchanges } = thread;
  let threadId = thread.id;
  let ticket = "";
  let running = false;
  let error = exchanges.at(-1)?.answer === "" ? UNANSWERED : undefined;
  let accepted: Promise<unknown> = Promise.resolve();

  const stopListening = server.on("progress", onProgress);
  const checks = setInterval(checkRunning, CHECK_MS).unref();
  const panel = tui.openPanel({
    title,
    onClose() {
      stopListening();
      clearInterval(checks);
      if (running) accepted.then(() => server.call("cancel", ticket)).catch(() => {});
    },
  });

  function ask(text: string): void {
    const request = { ticket: randomUUID(), sessionId, threadId, question: text, earlier: [...exchanges] };
    ticket = request.ticket;
    running = true;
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
    running = !progress.done;
    draw(progress.activity);
  }

  /** Progress that was only late still arrives, and takes the error's place. */
  async function checkRunning(): Promise<void> {
    if (!running) return;
    const checked = ticket;
    const alive = await accepted.then(() => server.call("isRunning", checked)).catch(() => false);
    const answer = exchanges.at(-1)?.answer ?? "";
    if (running && !alive) onProgress({ ticket: checked, answer, done: true, error: LOST });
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
    const blocks = exchanges.flatMap((exchange, index): Block[] => {
      const asked: Block = { text: `› ${exchange.question}`, tone: "accent", anchor: true };
      const isLast = index === exchanges.length - 1;
      if (exchange.answer) return [asked, { markdown: exchange.answer, streaming: running && isLast }];
      return isLast ? [asked] : [asked, { text: UNANSWERED, tone: "muted" }];
    });
    panel.setBlocks(error === undefined ? blocks : [...blocks, { text: error, tone: "error" }]);
    if (running) panel.setStatus(`${activity ?? (answer ? "writing" : "thinking")}…`);
    // The error itself may be below a long answer.
    else panel.setStatus(error === undefined ? "" : "failed", "error");

    const keys: PanelKey[] = [];
    if (answer) keys.push({ key: "c", label: "copy", run: () => copy(answer) });
    if (answer && !running) keys.push({ key: "p", label: "to prompt", run: () => insert(answer) });
    if (!running) keys.push({ key: "f", label: "follow up", run: readQuestion });
    if (error !== undefined) keys.push({ key: "r", label: "retry", run: () => ask(exchanges.pop()?.question ?? "") });
    panel.setKeys(keys);
  }

  if (question) ask(question);
  else if (exchanges.length) draw();
  else void readQuestion();
}
