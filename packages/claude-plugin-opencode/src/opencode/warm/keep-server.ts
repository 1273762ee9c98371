import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { loadStarters, messageOf, readLines, type Server } from "opencode-plugin-core/client";
import { readSaved, save } from "../saved.ts";
import {
  dial,
  type KeeperAddress,
  type KeeperRecord,
  keepersIn,
  type Reply,
  type Request,
  recordPath,
} from "./protocol.ts";
import type { KeeperOrder } from "./spawn-keeper.ts";
import { createTurnQueue } from "./turn-queue.ts";

/** Each holds hundreds of megabytes, and repositories whose configs differ cannot share one. */
const MAX_WARM_SERVERS = 3;
const CHECK_MS = 1000;
const STRANGER_TIMEOUT_MS = 10_000;
const STRANGER_MAX_BYTES = 1024;

/** Runs one server and serves its callers, until it dies, is idle or is outdated. */
export async function keepServer({ site, idleMs }: KeeperOrder, onRecord: () => void): Promise<void> {
  const file = recordPath(site.folder, site.fingerprint);
  let server: Server;
  try {
    server = await (await loadStarters()).startServer(site.launch, site.folder);
  } catch (error) {
    save<KeeperRecord>(file, { failure: messageOf(error) });
    return;
  }

  const runTurn = createTurnQueue(server);
  const directories = new Set([site.directory]);
  const callers = new Set<net.Socket>();
  let turns = 0;
  let lastUsed = Date.now();
  const listener = net.createServer({ allowHalfOpen: true, noDelay: true }, greet).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as net.AddressInfo;
  const address: KeeperAddress = {
    pid: process.pid,
    startedAt: Date.now(),
    port,
    callerSecret: randomUUID(),
    keeperSecret: randomUUID(),
  };
  const isListed = (): boolean => readSaved<KeeperAddress>(file)?.callerSecret === address.callerSecret;

  /** Takes no new job from here on. Those that hold it can still finish. */
  function retire(): void {
    if (isListed()) rmSync(file, { force: true });
  }

  function supersedeOthers(directory: string): void {
    const others = keepersIn(site.folder).filter(({ callerSecret }) => callerSecret !== address.callerSecret);
    for (const [index, other] of others.sort((a, b) => b.startedAt - a.startedAt).entries()) {
      void dial(other, { type: "superseded", directory: index < MAX_WARM_SERVERS - 1 ? directory : undefined });
    }
  }

  function greet(socket: net.Socket): void {
    const hungUp = new AbortController();
    socket.on("error", () => {}).on("end", () => hungUp.abort());
    socket.on("close", () => {
      hungUp.abort();
      if (callers.delete(socket)) lastUsed = Date.now();
    });
    socket.setTimeout(STRANGER_TIMEOUT_MS, () => socket.destroy());
    readLines(socket, (line) => {
      if (socket.readableEnded || socket.destroyed) return;
      if (callers.has(socket)) return void serve(socket.setTimeout(0), JSON.parse(line), hungUp.signal);
      if (line !== address.callerSecret) return void socket.destroy();
      callers.add(socket);
      socket.write(`${address.keeperSecret}\n`);
    });
    socket.on("data", () => callers.has(socket) || socket.bytesRead < STRANGER_MAX_BYTES || socket.destroy());
  }

  async function serve(socket: net.Socket, request: Request, hungUp: AbortSignal): Promise<void> {
    const send = (reply: Reply): void => void socket.write(`${JSON.stringify(reply)}\n`);
    try {
      if (request.type === "hold") {
        if (!directories.has(request.directory)) supersedeOthers(request.directory);
        directories.add(request.directory);
        await once(hungUp, "abort");
      } else if (request.type === "catalog") {
        send({ catalog: await server.catalog(request.directory) });
      } else if (request.type === "import") {
        await server.importSession(request.directory, request.session);
        send({});
      } else if (request.type === "turn") {
        turns++;
        await runTurn(request.plan, (event) => send({ event }), hungUp).finally(() => turns--);
        send({});
      } else {
        if (request.directory) directories.delete(request.directory);
        else directories.clear();
        if (!directories.size) retire();
      }
    } catch (error) {
      send({ error: messageOf(error) });
    }
    socket.end();
  }

  save<KeeperRecord>(file, address);
  supersedeOthers(site.directory);
  onRecord();

  const isUnwanted = (): boolean => !callers.size && !turns && (Date.now() - lastUsed >= idleMs || !isListed());
  let alive = true;
  const gone = server.gone.then(() => {
    alive = false;
    retire();
    listener.close();
  });
  while (alive && !isUnwanted()) await sleep(Math.min(CHECK_MS, idleMs));
  retire();
  listener.close();
  await Promise.all([server.stop(), gone]);
  // The callers of a dead server's turns are told the cause before this process ends.
  await sleep(100);
}
