import { Socket } from "node:net";
import { messageOf, parseJson, readLines } from "opencode-plugin-core/client";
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
  const control = await openControlSocket().catch((error) => {
    send({ refusal: `The job needs a socket in the temporary folder (TMPDIR): ${messageOf(error)}` });
    channel.end();
  });
  if (!control) return;
  process.on("SIGTERM", control.cancel);

  const request = await new Promise<JobRequest | undefined>((resolve) => {
    channel.on("close", () => resolve(undefined));
    readLines(channel, (line) => {
      // A launcher that is interrupted at once has its order in the same chunk as its request.
      if (line === "cancel") control.cancel();
      else resolve(parseJson(line) as JobRequest | undefined);
    });
  });
  if (!request) return control.close();
  control.adopt(channel, !request.flags.background);
  await runJob(request, control, send, () => channel.writable);
  await prune(openStore(request.root));
}

void main();
