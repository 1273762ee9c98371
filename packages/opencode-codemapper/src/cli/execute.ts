import { once } from "node:events";
import path from "node:path";
import { validate } from "opencode-plugin-core/config";
import { printable } from "opencode-plugin-core/plugin";
import type { EngineChoice } from "../cm/choice.ts";
import { Engine, type EngineCall } from "../engine.ts";
import { TOOLS } from "../tools/definitions.ts";
import type { Item } from "../tools/items.ts";
import { findTarget, namedPath } from "../tools/target.ts";
import type { ParserPool } from "../workers/parser-pool.ts";
import { indexingProgress } from "./progress.ts";
import { render } from "./render.ts";

export interface CommonOptions {
  json?: boolean;
  directory?: string;
  engine?: EngineChoice;
}

/** The edges of a large project are more than one string can hold. */
const EDGES_PER_WRITE = 5000;

export async function execute(
  tool: EngineCall["tool"],
  input: object,
  options: CommonOptions,
  parsers: ParserPool,
): Promise<void> {
  const engine = new Engine({ parsers });
  try {
    const checked = validate(TOOLS[tool === "edges" ? "map" : tool].input, input);
    if (checked.problem !== undefined) throw new Error(checked.problem);
    const args = checked.value;
    const directory = path.resolve(options.directory ?? ".");
    const target = findTarget(directory, namedPath(directory, args));
    const items = await engine.run({ tool, args } as EngineCall, target, {
      engine: options.engine,
      progress: indexingProgress(),
    });
    if (tool === "edges") await printEdges(items, options.json);
    else await write(`${options.json ? JSON.stringify(items) : render(items)}\n`);
  } catch (error) {
    console.error(`codemap: ${printable((error as Error).message)}`);
    process.exitCode = 1;
  } finally {
    engine.close();
  }
}

async function printEdges(items: Item[], json = false): Promise<void> {
  if (json) await write("[");
  for (let start = 0; start < items.length; start += EDGES_PER_WRITE) {
    const part = items.slice(start, start + EDGES_PER_WRITE);
    if (json) await write((start ? "," : "") + part.map(({ kind: _, ...edge }) => JSON.stringify(edge)).join());
    else await write(`${render(part)}\n`);
  }
  if (json) await write("]\n");
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
