import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { findOpencode } from "opencode-plugin-core/client";
import { createWorld, type HostName, type PluginSpec, packageDir, type Server, startServer, type World } from "testkit";
import { COMMITTED, UNCOMMITTED } from "./sample.ts";
import type { Tour } from "./tour.ts";
import { playTurn } from "./turn.ts";

export interface TourChoices {
  host?: HostName;
  model?: string;
  dir?: string;
}

function pluginsWith(advisorModels: string[]): PluginSpec[] {
  const plain = ["opencode-codemapper", "opencode-ptc", "opencode-btw"].map(packageDir);
  return [...plain, [packageDir("opencode-advisor"), { advisorModels, disabled: false }]];
}

export async function openTour({ host, model, dir }: TourChoices): Promise<{ tour: Tour; close(): Promise<void> }> {
  // npm runs a script in the package's folder, and tells it where the user was.
  const ownDir = dir && path.resolve(process.env.INIT_CWD ?? "", dir);
  if (ownDir && !existsSync(ownDir)) throw new Error(`There is no folder ${ownDir}.`);
  const sandbox = await createWorld(host ?? "v1", { plugins: pluginsWith(["mock/senior", "mock/backup"]) });
  const world = model ? await signedIn(sandbox, model, host) : sandbox;
  const sample = sandbox.project(COMMITTED);
  sample.write(UNCOMMITTED);
  let server: Promise<Server> | undefined;

  const tour: Tour = {
    host: world.host,
    dir: ownDir ?? sample.dir,
    isSample: !ownDir,
    model: model ?? "mock/fast",
    env: world.env,
    server() {
      server ??= startServer(world);
      return server;
    },
    script: (script) => sandbox.model.script(script),
    ask: async (prompt, where = tour.dir) => playTurn(await tour.server(), where, prompt),
    say: (text) => console.log(text),
    show: (output) => console.log(`\n${output.trimEnd().replace(/^(?=.)/gm, "    ")}\n`),
  };
  return { tour, close: sandbox.close };
}

/** The user's own home and opencode, or ours when they have none or name a host. Their config files stay untouched. */
async function signedIn(sandbox: World, model: string, host: HostName | undefined): Promise<World> {
  const installed = host ? undefined : installedOpencode();
  const bin = installed ?? sandbox.bin;
  const { stdout } = await sandbox.exec(bin, ["--version"], { cwd: sandbox.home });
  const plugin = pluginsWith([`${model.split("/")[0]}/a-model-that-is-down`, model]);
  const env = {
    ...(process.env as Record<string, string>),
    PATH: [process.env.PATH, sandbox.env.PATH].join(path.delimiter),
    TESTKIT_WORLD: sandbox.root,
    OPENCODE_BIN: bin,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ model, plugin }),
  };
  return { ...sandbox, host: /\d+/.exec(stdout)?.[0] === "1" ? "v1" : "v2", bin, home: os.homedir(), env };
}

function installedOpencode(): string | undefined {
  try {
    return findOpencode(process.env).path;
  } catch (error) {
    if (process.env.OPENCODE_BIN) throw error;
    return undefined;
  }
}
