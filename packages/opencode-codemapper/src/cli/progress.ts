import type { Progress } from "../index/project-index.ts";

const QUIET_MS = 1000;

/** Reports on stderr once indexing has taken a second: in place on a terminal, else a line every few seconds. */
export function indexingProgress(stream: NodeJS.WriteStream = process.stderr): Progress {
  let due = performance.now() + QUIET_MS;
  let shown = false;
  return (done, total) => {
    if (done === total) {
      if (shown && stream.isTTY) stream.write("\r\x1b[K");
    } else if (performance.now() >= due) {
      stream.write(stream.isTTY ? `\rIndexing ${done} of ${total} files` : `Indexing ${done} of ${total} files\n`);
      due = performance.now() + (stream.isTTY ? 100 : 3000);
      shown = true;
    }
  };
}
