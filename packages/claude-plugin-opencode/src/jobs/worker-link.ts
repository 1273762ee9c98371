import { connect, type Socket } from "node:net";

/**
 * A line sent to a worker. `collect` says that the sender will show the result, so Claude needs no notice of it.
 * The worker hangs up once the final record is stored.
 */
export type Order = "collect" | "cancel";

const sendOrder = (socket: Socket, order: Order): void => void socket.write(`${order}\n`);

/** Connects to a running job's worker. Resolves to undefined when the worker is gone. */
export function reachWorker(address: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(address, () => resolve(socket.resume()));
    socket.on("error", (error: NodeJS.ErrnoException) => {
      if (["ENOENT", "ECONNREFUSED", "ECONNRESET"].includes(error.code ?? "")) resolve(undefined);
      else reject(error);
    });
  });
}

/** Sends the orders and waits until the worker hangs up or `waitMs` have passed. */
export async function awaitWorker(address: string, orders: Order[], waitMs?: number): Promise<void> {
  const socket = await reachWorker(address);
  if (!socket) return;
  for (const order of orders) sendOrder(socket, order);
  if (waitMs !== undefined) socket.setTimeout(waitMs, () => socket.destroy());
  await new Promise((resolve) => socket.on("close", resolve));
}
