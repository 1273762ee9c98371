import { randomBytes } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Catalog } from "../catalog.ts";
import type { Emit } from "../events.ts";
import type { Launch } from "../launch.ts";
import { fields } from "../loose-json.ts";
import { OpencodeError } from "../opencode-error.ts";
import { startOpencode } from "../process/start-opencode.ts";
import { readLines } from "../read-lines.ts";
import { importSession } from "../run/commands.ts";
import type { TurnPlan } from "../turn-plan.ts";
import type { Api } from "./api.ts";
import { apiOfV1 } from "./api-v1.ts";
import { apiOfV2 } from "./api-v2.ts";
import { createDecoder, type SessionEvent } from "./decode-event.ts";
import { type Address, subscribe } from "./http.ts";
import { type Listen, serverTurn } from "./server-turn.ts";

export interface Server {
  catalog(directory: string): Promise<Catalog>;
  /** Rejects, with the cause, if the server dies or refuses the turn. */
  turn(plan: TurnPlan, emit: Emit, stop: AbortSignal): Promise<void>;
  /** Stores a session given in the host's own export format. */
  importSession(directory: string, session: object): Promise<unknown>;
  /** Resolves, with how it ended, once the server is gone. */
  gone: Promise<string>;
  stop(): Promise<void>;
}

const ANSWER_TIMEOUT_MS = 60_000;
/** A dying server drops its connections before its exit is seen, and the exit tells more. */
const EXIT_WAIT_MS = 2000;

/** Starts `opencode serve` on loopback, with a password that only this process and the server hold. */
export async function startServer(launch: Launch, cwd: string): Promise<Server> {
  const v1 = launch.major === 1;
  const password = randomBytes(32).toString("base64url");
  // Given port 0, v1 would take 4096 from the user's own server. With --stdio, v2 drops the password from its environment.
  const args = [
    "serve",
    "--hostname",
    "127.0.0.1",
    ...(v1 ? ["--port", `${await freePort()}`] : ["--port", "0", "--stdio"]),
  ];
  const env: Record<string, string> = v1
    ? { OPENCODE_SERVER_USERNAME: "opencode", OPENCODE_SERVER_PASSWORD: password }
    : { OPENCODE_PASSWORD: password };
  const { child, exit, end, endAll } = startOpencode(launch, cwd, args, { env });

  let fault: string | undefined;
  const gone = exit.then(({ summary }) => `The opencode server ${fault ?? summary}`);
  const died = gone.then((cause) => Promise.reject(new OpencodeError(cause)));
  const kill = (why: string): Promise<void> => {
    if (child.exitCode === null && child.signalCode === null) fault ??= why;
    return endAll();
  };
  const whileAlive = <T>(work: Promise<T>): Promise<T> =>
    Promise.race([
      died,
      work.catch(async (error) => {
        if (!(error instanceof OpencodeError)) await sleep(EXIT_WAIT_MS);
        throw error;
      }),
    ]);

  const listeners = new Set<(event: SessionEvent) => void>();
  const listen: Listen = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

  async function connect(): Promise<Address> {
    const port = await new Promise<number>((resolve) =>
      readLines(child.stdout, (line) => {
        const match = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line);
        if (match) resolve(Number(match[1]));
      }),
    );
    const decode = createDecoder(launch.major);
    await subscribe(
      { port, password },
      v1 ? "/global/event" : "/api/event",
      (raw) => {
        const event = decode(v1 ? fields(raw.payload) : raw);
        for (const listener of listeners) listener(event);
      },
      // With no events, no turn could be followed or answered.
      () => setTimeout(kill, EXIT_WAIT_MS, "closed its event stream.").unref(),
    );
    return { port, password };
  }

  function promptly<T>(work: Promise<T>): Promise<T> {
    const deadline = setTimeout(kill, ANSWER_TIMEOUT_MS, `did not answer within ${ANSWER_TIMEOUT_MS / 1000} s.`);
    return whileAlive(work).finally(() => clearTimeout(deadline));
  }

  const address = await promptly(connect()).catch((error) => endAll().then(() => Promise.reject(error)));
  const api = (directory: string): Api => (v1 ? apiOfV1(address, directory, launch.env) : apiOfV2(address, directory));

  return {
    catalog: (directory) => promptly(api(directory).catalog()),
    turn: (plan, emit, stop) => whileAlive(serverTurn(api(plan.directory), listen, plan, emit, stop)),
    // v1's server has no route for it.
    importSession: (directory, session) =>
      whileAlive(api(directory).importSession?.(session) ?? importSession(launch, directory, session)),
    gone,
    stop: async () => void (await Promise.all([end(), gone])),
  };
}

async function freePort(): Promise<number> {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as net.AddressInfo;
  await new Promise((done) => probe.close(done));
  return port;
}
