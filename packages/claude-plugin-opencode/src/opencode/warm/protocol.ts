import { readdirSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { type Catalog, readLines, type TurnEvent, type TurnPlan } from "opencode-plugin-core/client";
import { readSaved } from "../saved.ts";

/**
 * How to reach a keeper. A caller opens one connection for each request, and each side first sends its own secret:
 * the port of a dead keeper may belong to anyone by now.
 */
export interface KeeperAddress {
  pid: number;
  startedAt: number;
  port: number;
  callerSecret: string;
  keeperSecret: string;
}

export type KeeperRecord = KeeperAddress | { failure: string };

export type Request =
  /** Keeps the server up for as long as the connection lasts. */
  | { type: "hold"; directory: string }
  | { type: "catalog"; directory: string }
  | { type: "import"; directory: string; session: object }
  /** The turn stops when the caller ends its side of the connection, or dies. */
  | { type: "turn"; plan: TurnPlan }
  /** Another server has taken over this folder or, without one, this server's place among those kept warm. */
  | { type: "superseded"; directory?: string };

export type Reply = { event: TurnEvent } | { catalog?: Catalog; error?: string };

const GREETING_TIMEOUT_MS = 10_000;

export const recordPath = (folder: string, fingerprint: string): string =>
  path.join(folder, `server-${fingerprint}.json`);

export const isAddress = (record: KeeperRecord | undefined): record is KeeperAddress =>
  Boolean(record && "port" in record);

export function keepersIn(folder: string): KeeperAddress[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith("server-"))
    .map((name) => readSaved<KeeperRecord>(path.join(folder, name)))
    .filter(isAddress);
}

/** Sends a request. Gives nothing if that keeper is gone. */
export function dial(
  { port, callerSecret, keeperSecret }: KeeperAddress,
  request: Request,
  onReply?: (reply: Reply) => void,
): Promise<net.Socket | undefined> {
  return new Promise((resolve) => {
    const socket = net.connect({ host: "127.0.0.1", port, noDelay: true, timeout: GREETING_TIMEOUT_MS });
    socket.on("timeout", () => socket.destroy());
    socket.on("error", () => {}).on("close", () => resolve(undefined));
    socket.write(`${callerSecret}\n`);
    let greeted = false;
    readLines(socket, (line) => {
      // The last line of a keeper that was killed may be cut short.
      if (greeted) return socket.readableEnded ? undefined : onReply?.(JSON.parse(line));
      if (line !== keeperSecret) return void socket.destroy();
      greeted = true;
      socket.setTimeout(0).write(`${JSON.stringify(request)}\n`);
      resolve(socket);
    });
  });
}

export const closed = (socket: net.Socket | undefined): Promise<unknown> =>
  new Promise((resolve) => (socket && !socket.closed ? socket.once("close", resolve) : resolve(undefined)));
