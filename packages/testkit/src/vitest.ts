import { afterAll, beforeAll, describe } from "vitest";
import { HOSTS, type HostName } from "./binaries.ts";
import { type Server, startServer } from "./server.ts";
import { hasTmux } from "./terminal.ts";
import { createWorld, type World, type WorldOptions } from "./world.ts";

type Options = WorldOptions | (() => WorldOptions | Promise<WorldOptions>);

/** Declares the same tests for opencode v1 and v2. */
export function onBothHosts(name: string, suite: (host: HostName) => void): void {
  for (const host of HOSTS) describe(`${name} on ${host}`, () => suite(host));
}

/** One world for the enclosing suite. Its fields are there once the tests run. */
export function useWorld(host: HostName, options: Options = {}): World {
  const world = {} as World;
  beforeAll(async () => {
    Object.assign(world, await createWorld(host, typeof options === "function" ? await options() : options));
  });
  afterAll(() => world.close());
  return world;
}

/** One server for the enclosing suite. `restart` kills it and starts another on the same home. */
export function useServer(world: World): Server & { restart(): Promise<void> } {
  const start = async (): Promise<void> => void Object.assign(server, await startServer(world));
  const server = { restart: () => server.close().then(start) } as ReturnType<typeof useServer>;
  beforeAll(start);
  return server;
}

/** True when TUI tests must be skipped, which they never are in CI. */
export function withoutTmux(): boolean {
  if (hasTmux || process.env.CI) return false;
  console.warn("tmux is not installed, so the TUI tests are skipped.");
  return true;
}
