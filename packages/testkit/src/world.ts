import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { execa } from "execa";
import { onExit } from "signal-exit";
import { type HostName, hostBin } from "./binaries.ts";
import { type ScriptedModel, startModel } from "./model.ts";
import { killMarked, type LiveProcess, processesMarked } from "./processes.ts";
import { createProject, type Files, type Project, writeFiles } from "./project.ts";

export type PluginSpec = string | [string, Record<string, unknown>];

export interface WorldOptions {
  /** Merged over the global opencode.json. */
  config?: Record<string, unknown>;
  /** Loaded by the server and by the TUI. */
  plugins?: PluginSpec[];
  /** The protocol of the provider `mock`, whose models are `fast`, `senior`, `backup` and `vendor/model`. */
  provider?: "openai-compatible" | "openai" | "anthropic";
  env?: Record<string, string>;
}

export interface ExecOptions {
  cwd: string;
  input?: string;
  env?: Record<string, string | undefined>;
  timeoutMs?: number;
}

export interface Exit {
  code: number | undefined;
  stdout: string;
  stderr: string;
  ms: number;
}

/** A throwaway home in which one opencode talks only to a scripted model. */
export interface World {
  host: HostName;
  bin: string;
  model: ScriptedModel;
  root: string;
  home: string;
  configDir: string;
  /** What the global opencode.json holds. */
  config: Record<string, unknown>;
  env: Record<string, string>;
  /** A new git repository; see `createProject`. */
  project(files?: Files): Project;
  exec(command: string, args: string[], options: ExecOptions): Promise<Exit>;
  /** A cold `opencode run --format json`. */
  run(prompt: string, options: ExecOptions & { args?: string[] }): Promise<Exit>;
  processes(): LiveProcess[];
  /** Ends every process started in this world and deletes it. */
  close(): Promise<void>;
}

export async function createWorld(host: HostName, options: WorldOptions = {}): Promise<World> {
  const model = await startModel();
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), `world-${host}-`)));
  const home = path.join(root, "home");
  const configDir = path.join(home, ".config", "opencode");
  const bin = hostBin(host);
  const config = { ...baseConfig(model, options), ...options.config };
  // v1 installs its SDK into the config folder unless the lock file lists it already.
  const dependencies = { "@opencode-ai/plugin": "*" };
  writeFiles(configDir, {
    "opencode.json": JSON.stringify(config),
    "package.json": JSON.stringify({ dependencies }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": { dependencies } } }),
    "node_modules/.keep": "",
    ...(host === "v1" && { "tui.json": JSON.stringify({ plugin: options.plugins ?? [] }) }),
  });
  mkdirSync(path.join(root, "tmp"));
  writeFiles(home, { ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });

  const env = {
    PATH:
      [bin, rgPath, process.execPath].map((file) => path.dirname(file) + path.delimiter).join("") + process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    TMPDIR: path.join(root, "tmp"),
    LANG: "C.UTF-8",
    TESTKIT_WORLD: root,
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_FREE_MODELS: "1",
    // v1 installs its SDK into every .opencode folder that it meets.
    npm_config_offline: "true",
    ...options.env,
  };
  const marker = `TESTKIT_WORLD=${root}`;
  const destroy = (): void => {
    killMarked(marker);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  };
  const forget = onExit(destroy);
  let projects = 0;

  const world: World = {
    host,
    bin,
    model,
    root,
    home,
    configDir,
    config,
    env,
    project: (files) => createProject(path.join(root, `project-${++projects}`), env, files),
    async exec(command, args, { cwd, input = "", env: extra, timeoutMs = 100_000 }) {
      const result = await execa(command, args, {
        cwd,
        input,
        env: { ...env, PWD: cwd, ...extra },
        extendEnv: false,
        reject: false,
        stripFinalNewline: false,
        timeout: timeoutMs,
        killSignal: "SIGKILL",
      });
      return { code: result.exitCode, stdout: result.stdout, stderr: result.stderr, ms: result.durationMs };
    },
    run(prompt, { args = [], ...rest }) {
      const standalone = host === "v2" ? ["--standalone"] : [];
      return world.exec(bin, ["run", ...standalone, "--format", "json", ...args], { ...rest, input: prompt });
    },
    processes: () => processesMarked(marker),
    async close() {
      forget();
      destroy();
      await model.close();
    },
  };
  return world;
}

function baseConfig(model: ScriptedModel, { plugins, provider }: WorldOptions): Record<string, unknown> {
  const models = ["fast", "senior", "backup", "vendor/model"].map((id) => [
    id,
    {
      name: id,
      tool_call: true,
      limit: { context: 200_000, output: 8000 },
      cost: { input: 10, output: 100 },
      variants: { high: { reasoningEffort: "high" } },
    },
  ]);
  return {
    $schema: "https://opencode.ai/config.json",
    model: "mock/fast",
    enabled_providers: ["mock"],
    plugin: plugins,
    provider: {
      mock: {
        npm: `@ai-sdk/${provider ?? "openai-compatible"}`,
        options: { baseURL: `${model.url}/v1`, apiKey: "none" },
        models: Object.fromEntries(models),
      },
    },
  };
}
