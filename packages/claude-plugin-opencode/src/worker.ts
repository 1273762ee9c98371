import { once } from "node:events";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { openControlSocket } from "./jobs/control-socket.ts";
import { prune } from "./jobs/prune.ts";
import { CHANNEL_FD, type JobRequest, type WorkerMessage } from "./jobs/request.ts";
import { runJob } from "./jobs/run-job.ts";
import { openStore } from "./jobs/store.ts";

async function main(): Promise<void> {
  const channel = new Socket({ fd: CHANNEL_FD }).on("error", () => {});
  const send = (message: WorkerMessage): void => {
    if (channel.writable) channel.write(`${JSON.stringify(message)}\n`);
  };
  const control = await openControlSocket();
  process.on("SIGTERM", control.cancel);

  const lines = createInterface({ input: channel });
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]).catch(() => []);
  if (!line) return control.close();
  const request = JSON.parse(line) as JobRequest;
  control.adopt(channel, lines, !request.flags.background);
  await runJob(request, control, send, () => channel.writable);
  await prune(openStore(request.root));
}

void main();
