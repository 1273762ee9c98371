import path from "node:path";
import { isInside, type ReadRules, readFilter } from "opencode-plugin-core/plugin";
import type { EngineChoice } from "../cm/choice.ts";
import { Engine } from "../engine.ts";
import type { ToolCall } from "../tools/definitions.ts";
import type { Target } from "../tools/target.ts";
import { serve } from "./child.ts";

export interface Request {
  call: ToolCall;
  /** A file here has passed the host's own check. */
  target: Target;
  /** The project as the host and its rules name it, which may be through a link. */
  directory: string;
  rules: ReadRules;
  maxBytes: number;
  engine?: EngineChoice;
}

export interface IndexApi {
  /** The items, as JSON. */
  run(request: Request): Promise<string>;
}

const SAVE_AFTER_MS = 2000;

const engine = new Engine({ watch: true });
let saveIsDue = false;
let verdicts = { key: "", byFile: new Map<string, boolean>() };

/** Rules seldom change between calls, and matching them against every file would cost more than the answer. */
function readable({ rules, directory, target }: Request): (file: string) => boolean {
  const key = JSON.stringify([rules, directory]);
  if (key !== verdicts.key) verdicts = { key, byFile: new Map() };
  const { byFile } = verdicts;
  const allows = readFilter(rules);
  return (file) => {
    let verdict = byFile.get(file);
    if (verdict === undefined) {
      verdict = allows(
        isInside(target.project, file) ? path.join(directory, path.relative(target.project, file)) : file,
      );
      byFile.set(file, verdict);
    }
    return verdict || path.normalize(file) === target.real;
  };
}

function save(): void {
  saveIsDue = false;
  engine.save();
}

async function run(request: Request): Promise<string> {
  const { call, target, maxBytes } = request;
  try {
    return JSON.stringify(
      await engine.run(call, target, { engine: request.engine, maxBytes, canRead: readable(request) }),
    );
  } finally {
    // Later calls do not put this off, or a busy agent would leave no snapshot for a second host or the command.
    if (!saveIsDue) setTimeout(save, SAVE_AFTER_MS);
    saveIsDue = true;
  }
}

process.on("exit", () => engine.close());
// opencode v2 ends a one-off run by signalling its whole process group.
process.on("SIGTERM", () => process.exit());
serve({ run } satisfies IndexApi);
