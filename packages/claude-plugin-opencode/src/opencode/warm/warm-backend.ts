import type net from "node:net";
import { type Catalog, type Emit, OpencodeError } from "opencode-plugin-core/client";
import type { Backend, Site } from "../backend.ts";
import { readSaved } from "../saved.ts";
import {
  closed,
  dial,
  isAddress,
  type KeeperAddress,
  type KeeperRecord,
  type Request,
  recordPath,
} from "./protocol.ts";

/** After a server has failed to start, jobs go straight to `run` for this long. */
const FAILURE_MEMORY_MS = 60_000;
const STOP_TIMEOUT_MS = 15_000;
const KEEPER_DIED = "The process that keeps the opencode server was killed.";

type Hold = { address: KeeperAddress; socket: net.Socket } | { failure: string };

/** Reaches the site's server, starting it if need be. Gives the reason instead if it will not start. */
export async function warmBackend(site: Site, idleMs: number): Promise<Backend | { failure: string }> {
  let hold = await acquire(site, idleMs);
  if ("failure" in hold) return hold;

  async function call(
    request: Request,
    emit?: Emit,
    stop?: AbortSignal,
  ): Promise<{ catalog?: Catalog; error?: string }> {
    // The server may have died since the last request.
    if ("failure" in hold || hold.socket.destroyed) hold = await acquire(site, idleMs);
    if ("failure" in hold) return { error: hold.failure };
    let outcome: { catalog?: Catalog; error?: string } = { error: KEEPER_DIED };
    const socket = await dial(hold.address, request, (reply) => {
      if ("event" in reply) emit?.(reply.event);
      else outcome = reply;
    });
    const hangUp = (): void => void socket?.setTimeout(STOP_TIMEOUT_MS).end();
    if (stop?.aborted) hangUp();
    stop?.addEventListener("abort", hangUp);
    await closed(socket);
    return outcome;
  }

  return {
    async catalog() {
      const { catalog, error } = await call({ type: "catalog", directory: site.directory });
      if (!catalog) throw new OpencodeError(error);
      return catalog;
    },
    route: (plan) => async (emit, stop) =>
      (await call({ type: "turn", plan }, emit, stop)).error ?? "opencode ended the turn before it had answered.",
    async importSession(session) {
      const { error } = await call({ type: "import", directory: site.directory, session });
      if (error) throw new OpencodeError(error);
    },
    close: () => void ("socket" in hold && hold.socket.destroy()),
  };
}

async function acquire(site: Site, idleMs: number): Promise<Hold> {
  const file = recordPath(site.folder, site.fingerprint);

  async function find(): Promise<Hold | undefined> {
    const address = readSaved<KeeperRecord>(file);
    if (!isAddress(address)) return address && readSaved<{ failure: string }>(file, FAILURE_MEMORY_MS);
    const socket = await dial(address, { type: "hold", directory: site.directory });
    return socket && { address, socket: socket.unref() };
  }

  const found = await find();
  if (found) return found;
  const [{ findOrBoot }, { spawnKeeper }] = await Promise.all([import("../boot-lock.ts"), import("./spawn-keeper.ts")]);
  return findOrBoot(site.folder, find, async () => {
    await spawnKeeper({ site, idleMs });
    return (await find()) ?? { failure: KEEPER_DIED };
  });
}
