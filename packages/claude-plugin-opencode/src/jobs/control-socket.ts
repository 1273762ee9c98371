import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import os from "node:os";
import path from "node:path";
import { readLines } from "opencode-plugin-core/client";

/** macOS allows a socket's path 104 bytes. */
const MAX_ADDRESS_BYTES = 100;

/** The worker's end of `worker-link.ts`. That it accepts connections is the proof that the job is alive. */
export interface ControlSocket {
  address: string;
  signal: AbortSignal;
  cancel(): void;
  /** Takes orders from a connection that exists already. */
  adopt(socket: Socket, collects: boolean): void;
  /** Whether somebody who will show the result is waiting for it now, or has asked for this end. */
  isCollected(): boolean;
  close(): void;
}

export async function openControlSocket(): Promise<ControlSocket> {
  const controller = new AbortController();
  const collects = new Map<Socket, boolean>();
  let cancelledByCollector = false;
  const server = createServer((socket) => control.adopt(socket, false));
  const control: ControlSocket = {
    address: newAddress(),
    signal: controller.signal,
    cancel: () => controller.abort(),
    adopt(socket, collecting) {
      collects.set(socket, collecting);
      const forget = (): void => void collects.delete(socket);
      socket.on("end", forget).on("close", forget).on("error", forget);
      readLines(socket, (order) => {
        if (order === "collect") collects.set(socket, true);
        if (order !== "cancel") return;
        cancelledByCollector ||= collects.get(socket) ?? false;
        control.cancel();
      });
    },
    isCollected: () => cancelledByCollector || [...collects.values()].includes(true),
    close() {
      server.close();
      for (const socket of collects.keys()) socket.destroySoon();
    },
  };
  await once(server.listen(control.address), "listening");
  if (process.platform !== "win32") chmodSync(control.address, 0o600);
  return control;
}

function newAddress(): string {
  const name = `opencode-job-${randomBytes(8).toString("hex")}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const address = path.join(os.tmpdir(), name);
  return Buffer.byteLength(address) <= MAX_ADDRESS_BYTES ? address : path.join("/tmp", name);
}
