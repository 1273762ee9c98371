/**
 * Waits for a host's turn, and interrupts it once the signal aborts.
 * An interrupt that arrives before the turn has begun is lost, so it is repeated until the turn ends.
 */
export async function interruptible<T>(
  turn: () => Promise<T>,
  interrupt: () => Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<T> {
  signal?.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  const insist = (): void => {
    interrupt().catch(() => {});
    timer = setTimeout(insist, 200);
  };
  signal?.addEventListener("abort", insist);
  try {
    return await turn().finally(() => signal?.throwIfAborted());
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", insist);
  }
}
