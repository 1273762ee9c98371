import { statSync } from "node:fs";
import path from "node:path";
import which from "which";
import { OpencodeError } from "./opencode-error.ts";

export interface Binary {
  path: string;
  /** Changes whenever the file is replaced, so it can key what is known about it. */
  identity: string;
}

/** `OPENCODE_BIN`, or else `opencode` on the PATH. Starts no process. */
export function findOpencode(env: NodeJS.ProcessEnv): Binary {
  const found = which.sync(env.OPENCODE_BIN || "opencode", { path: env.PATH ?? env.Path, nothrow: true });
  if (!found) {
    throw new OpencodeError(
      env.OPENCODE_BIN
        ? `OPENCODE_BIN is "${env.OPENCODE_BIN}", which is not an executable file. Point it at opencode, or unset it.`
        : "opencode was not found on the PATH. Install it with `npm install -g opencode-ai`, or set OPENCODE_BIN.",
    );
  }
  const { ino, size, mtimeMs } = statSync(found);
  const absolute = path.resolve(found);
  return { path: absolute, identity: [absolute, ino, size, mtimeMs].join(":") };
}
