import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { downloaded } from "../downloads.ts";
import { ecosystems, oracleFile } from "./ecosystems.ts";
import type { Truth } from "./score.ts";

export type Language = keyof typeof ecosystems;

export interface Corpus {
  /** Fit for a folder's name. */
  id: string;
  /** The folder of sources, which is to be copied and not changed. */
  code: string;
  truth: Truth;
}

/** A command that a language's corpora need, and that does not run here. */
export class MissingTool extends Error {}

/** What `compute` gives, kept beside the downloads for later runs. */
export async function remembered<Data>(name: string, compute: () => Data | Promise<Data>): Promise<Data> {
  const file = (folder: string) => path.join(folder, "data.json");
  const folder = await downloaded(name, async (fresh) => writeFileSync(file(fresh), JSON.stringify(await compute())));
  return JSON.parse(readFileSync(file(folder), "utf8"));
}

/** A published project and its true calls, which are worked out again only when the oracle changes. */
export async function loadCorpus(language: Language, name: string, version: string): Promise<Corpus> {
  const { download, truth, oracle } = ecosystems[language];
  const id = `${name.replace(/\W/g, "-")}-${version}`;
  const folder = await downloaded(`calls-${id}`, (fresh) => withTools(language, () => download(name, version, fresh)));
  const code = path.join(folder, "code");
  const revision = createHash("sha1")
    .update(readFileSync(oracleFile(oracle)))
    .digest("hex")
    .slice(0, 8);
  return {
    id,
    code,
    truth: await remembered(`truth-${id}-${revision}`, () => withTools(language, async () => truth(code))),
  };
}

async function withTools<Result>(language: Language, work: () => Promise<Result>): Promise<Result> {
  for (const command of ecosystems[language].needs) {
    const [program = "", ...args] = command.split(" ");
    if ((await execa(program, args, { reject: false })).failed) throw new MissingTool(`\`${command}\` fails here`);
  }
  return work();
}
