import { heapStats } from "bun:jsc";
import { writeFileSync } from "node:fs";

// On SIGUSR2, reports what the host still holds after a full garbage collection.
process.on("SIGUSR2", () => {
  Bun.gc(true);
  const { heapSize, objectTypeCounts } = heapStats();
  const listeners = process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
  const closures = objectTypeCounts.Function;
  writeFileSync(process.env.HEAP_REPORT, JSON.stringify({ heapSize, listeners, closures }));
});

export default { id: "heap-probe", server: async () => ({}), setup() {} };
