import type { Readable } from "node:stream";

/** Splits at line feeds alone. `node:readline` also splits at U+2028, which JSON leaves unescaped. */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let pending = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
  stream.on("end", () => pending && onLine(pending));
}
