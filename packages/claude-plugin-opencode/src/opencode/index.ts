import { existsSync } from "node:fs";
import path from "node:path";
import {
  type Catalog,
  type Choice,
  chooseAgent,
  plainPlan,
  planTurn,
  readableFiles,
  resolveChoice,
  supervise,
  type TurnPlan,
  type TurnRequest,
  type TurnResult,
} from "opencode-plugin-core/client";
import { stateHome } from "../state-home.ts";
import { ancestors } from "./config-files.ts";
import { locate } from "./locate.ts";
import { warmBackend } from "./warm/warm-backend.ts";

export type { Catalog, Choice };

const IDLE_MS = 10 * 60_000;

export interface ConnectOptions {
  /** Absolute real path of the folder that opencode works in. */
  directory: string;
  env: NodeJS.ProcessEnv;
  /** False for `--no-server`. */
  server: boolean;
  stateDir?: string;
}

export interface Opencode {
  binary: string;
  version: string;
  major: 1 | 2;
  route: "server" | "run";
  /** Why the route is `run` although a server was wanted. */
  fallbackReason?: string;
  /** Never rejects: every failure is in the result. Parallel calls are fine. */
  runTurn(request: Omit<TurnRequest, "directory">): Promise<TurnResult>;
  /** Throws an `OpencodeError` with the nearest valid values, or with the way to sign in. */
  check(choice: Choice): Promise<{ model?: string; contextLimit?: number }>;
  catalog(): Promise<Catalog>;
  /** Whether opencode's rules let the agent read a file without asking. Takes a path relative to `directory`. */
  readable(agent?: string): Promise<(file: string) => boolean>;
  /** Stores a session given in the host's own export format. */
  importSession(session: object): Promise<void>;
  /** Lets the server go idle. */
  close(): Promise<void>;
}

/** Reaches opencode through the warm server, or through `opencode run` if none is wanted or will start. */
export async function connect({ directory, env, server, stateDir = stateHome() }: ConnectOptions): Promise<Opencode> {
  const { version, ...site } = await locate(directory, env, stateDir);
  const warm = server
    ? await warmBackend(site, Number(env.OPENCODE_COMPANION_IDLE_MS) || IDLE_MS)
    : { failure: undefined };
  const backend = "failure" in warm ? await (await import("./cold-backend.ts")).coldBackend(site) : warm;
  let listing: Promise<Catalog> | undefined;
  const catalog = (): Promise<Catalog> => (listing ??= backend.catalog(false));

  /** A cached catalog may predate a sign-in or a new model, so only a fresh one may refuse. */
  async function withCatalog<T>(use: (catalog: Catalog) => T): Promise<T> {
    const known = await catalog();
    try {
      return use(known);
    } catch {
      listing = backend.catalog(true);
      return use(await listing);
    }
  }

  /** An opencode that cannot list its models may still run a turn that depends on no list, or say itself why not. */
  async function needsNoCatalog({ model, variant, agent, readOnly }: Partial<TurnRequest>): Promise<boolean> {
    if (backend === warm || model || variant || agent || readOnly) return false;
    return catalog().then(
      () => false,
      () => true,
    );
  }

  async function plan(request: TurnRequest): Promise<TurnPlan> {
    return (await needsNoCatalog(request)) ? plainPlan(request) : withCatalog((known) => planTurn(request, known));
  }

  return {
    binary: site.launch.binary,
    version,
    major: site.launch.major,
    route: backend === warm ? "server" : "run",
    fallbackReason: "failure" in warm ? warm.failure : undefined,
    catalog,
    runTurn: (request) =>
      supervise(request, async (emit, stop, progress) => {
        const route = backend.route(await plan({ ...request, directory }));
        return stop.aborted ? "" : route(emit, stop, progress);
      }),
    async check(choice) {
      if (await needsNoCatalog(choice)) return {};
      const { model } = await withCatalog((known) => resolveChoice(known, choice));
      return { model: model?.id, contextLimit: model?.contextLimit };
    },
    async readable(agent) {
      const readable = readableFiles(await withCatalog((known) => chooseAgent(known, agent).rules));
      // v1 matches patterns from the repository's root, v2 from the working folder.
      const root = ancestors(directory).find((folder) => existsSync(path.join(folder, ".git"))) ?? directory;
      const base = site.launch.major === 1 ? root : directory;
      return (file) => readable(path.relative(base, path.resolve(directory, file)));
    },
    importSession: backend.importSession,
    close: async () => backend.close(),
  };
}
