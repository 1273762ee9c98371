import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { tooOld } from "../../oldest-hosts.ts";
import type { Catalog } from "../catalog.ts";
import { catalogOfV1, catalogOfV2 } from "../decode-catalog.ts";
import type { Launch } from "../launch.ts";
import { fields, parseJson } from "../loose-json.ts";
import { OpencodeError } from "../opencode-error.ts";
import { startOpencode } from "../process/start-opencode.ts";

const COMMAND_TIMEOUT_MS = 2 * 60_000;

/** v1 prints `1.19.5` and v2 `opencode v2.2.5`. One that is too old for `who`, the calling program, throws. */
export async function readVersion(
  launch: Omit<Launch, "major">,
  who: string,
): Promise<{ version: string; major: 1 | 2 }> {
  const printed = await output({ ...launch, major: 1 }, os.tmpdir(), ["--version"]);
  const version = /\d+\.\d+\.\d+\S*/.exec(printed)?.[0];
  if (!version) {
    throw new OpencodeError(
      `${launch.binary} is not opencode: expected a version, got "${printed.trim().slice(0, 80)}".`,
    );
  }
  const outdated = tooOld(version, who);
  if (outdated) throw new OpencodeError(outdated);
  // Preview builds of either host are numbered 0.0.0.
  return { version, major: Number.parseInt(version, 10) >= 2 || /opencode v0\./.test(printed) ? 2 : 1 };
}

/** The first command runs alone, since it may have to create opencode's database. */
export async function catalogFromCommands(launch: Launch, directory: string): Promise<Catalog> {
  const ask = (...args: string[]): Promise<string> => output(launch, directory, args);
  if (launch.major === 1) {
    const agents = titledJson(await ask("agent", "list"), /^(.+) \((primary|subagent|all)\)$/gm);
    const [models, config] = await Promise.all([ask("models", "--verbose"), ask("debug", "config")]);
    return catalogOfV1(
      titledJson(models, /^[^\s"{}]+\/.+$/gm).map(({ json }) => fields(json)),
      agents.map(({ title: [, name, mode], json }) => ({ name, mode, permission: json })),
      fields(parseJson(config.slice(config.search(/^\{/m)))),
      launch.env,
    );
  }
  let first: Promise<string> | undefined;
  return catalogOfV2(async (route) => {
    const get = (): Promise<string> => ask("api", "--standalone", "GET", `/api${route}`);
    const reply = first ? first.then(get) : get();
    first ??= reply;
    return JSON.parse(await reply);
  });
}

/** Stores a session given in the host's own export format. */
export async function importSession(launch: Launch, directory: string, session: object): Promise<void> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "opencode-import-"));
  try {
    const file = path.join(folder, "session.json");
    await writeFile(file, JSON.stringify(session));
    await output(launch, directory, [
      ...(launch.major === 1 ? ["import"] : ["session", "import", "--standalone"]),
      file,
    ]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function output(launch: Launch, directory: string, args: string[]): Promise<string> {
  const { child, exit, endAll } = startOpencode(launch, directory, args, {});
  child.stdin.end();
  const chunks: Buffer[] = [];
  child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
  const timer = setTimeout(endAll, COMMAND_TIMEOUT_MS);
  const { code, summary } = await exit;
  clearTimeout(timer);
  if (code !== 0) throw new OpencodeError(`\`opencode ${args.join(" ")}\` ${summary}`);
  return Buffer.concat(chunks).toString();
}

/** v1's listings: a title line, then JSON, over and over. */
function titledJson(text: string, titleLine: RegExp): { title: string[]; json: unknown }[] {
  return [...text.matchAll(titleLine)].map((title, index, titles) => ({
    title,
    json: parseJson(text.slice(title.index + title[0].length, titles[index + 1]?.index)),
  }));
}
