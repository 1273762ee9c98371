import { readFileSync } from "node:fs";
import { pack } from "../index/packed-facts.ts";
import { decode, hashOf } from "../index/source-file.ts";
import { extract } from "../languages/registry.ts";
import { serve } from "./child.ts";
import { collectAfter } from "./garbage.ts";
import type { Parsed, ParseJob, ParserApi } from "./parse-job.ts";
import { optimiseLater } from "./v8-tuning.ts";

const MINIFIED_FROM_CHARACTERS = 20_000;
const MINIFIED_LINE_LENGTH = 1000;

async function parse(job: ParseJob): Promise<Parsed> {
  let bytes: Buffer;
  try {
    bytes = "text" in job ? Buffer.from(job.text) : readFileSync(job.file);
  } catch (error) {
    return { gap: { reason: "unreadable", detail: (error as NodeJS.ErrnoException).code } };
  }
  collectAfter(bytes.length);
  const hash = hashOf(bytes);
  const text = decode(bytes);
  if (text.includes("\0\0")) return { hash, gap: { reason: "binary" } };
  // Qt's translations end in .ts too.
  if (/\.ts$/i.test(job.path) && /^\s*<(\?xml|!DOCTYPE)/.test(text)) return { hash, gap: { reason: "XML" } };
  if (isMinified(job.path, text)) return { hash, gap: { reason: "minified" } };
  return { hash, packed: pack(await extract(job.path, text), job.deflate) };
}

function isMinified(file: string, text: string): boolean {
  if (!/\.[cm]?js$/i.test(file)) return false;
  if (/\.min\.\w+$/i.test(file)) return true;
  const fewestLines = Math.ceil(text.length / MINIFIED_LINE_LENGTH);
  return text.length > MINIFIED_FROM_CHARACTERS && text.split(/[\r\n]/, fewestLines).length < fewestLines;
}

optimiseLater();
serve({ ready() {}, parse } satisfies ParserApi);
