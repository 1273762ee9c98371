import { fullGC, heapStats } from "bun:jsc";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

// Tells what the host's heap holds after a collection, on the port that it leaves in the world's home.
const server = createServer((_, response) => {
  fullGC();
  const { heapSize, objectTypeCounts } = heapStats();
  response.end(JSON.stringify({ bytes: heapSize, functions: objectTypeCounts.Function }));
});
server.listen(0, "127.0.0.1", () =>
  writeFileSync(path.join(process.env.HOME, "heap-port"), `${server.address().port}`),
);

export default { id: "heap-plugin", server: async () => ({}), setup() {} };
