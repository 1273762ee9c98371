const MB = 1024 * 1024;

export const limits = {
  defaultTimeoutMs: 600_000,
  maxTimeoutMs: 3_600_000,
  /** How long a script may compute without waiting for a call or a timer, unless it sets `timeoutMs`. */
  busyMs: 10_000,
  memoryBytes: 512 * MB,
  /** With more, the worker's own stack overflows first, which a script cannot catch. */
  stackBytes: 256 * 1024,
  calls: 10_000,
  parallelCalls: 32,
  parallelAgents: 4,
  /** The largest file or command output that one call hands to a script. */
  resultBytes: 64 * MB,
  matches: 200_000,
  value: { bytes: 30_000, lines: 1200 },
  /** The value and the logs together. This stays under the 50 KB and 2,000 lines at which opencode cuts an output. */
  shown: { bytes: 40_000, lines: 1700 },
} as const;
