import { existsSync } from "node:fs";
import path from "node:path";
import { until } from "testkit";
import { useServer, useWorld } from "testkit/vitest";
import { beforeAll } from "vitest";
import { callTool, fixture, PLUGIN, returned } from "../scripting.ts";
import { CONFIG, FILES } from "./sample.ts";

/** Wraps an expression so that a failure gives its message. */
export const attempt = (expression) => `await ${expression}.catch((error) => error.message)`;

/** One server with the plugin, another author's plugin and an MCP server, and ways to run a script in it. */
export function useStage(host) {
  const world = useWorld(host, { plugins: [PLUGIN, fixture("guard")], config: CONFIG });
  const server = useServer(world);
  const project = {};

  const newSession = (options) => server.session(project.dir, options);
  async function run(code, { session, others, timeoutMs } = {}) {
    return callTool(world, session ?? (await newSession()), "ptc_execute", { code, timeoutMs }, others);
  }
  const value = async (code, options) => returned(await run(code, options));
  const list = async (args, session) => callTool(world, session ?? (await newSession()), "ptc_list", args);
  const exists = (file) => existsSync(path.join(project.dir, file));
  const isRunning = (word) => world.processes().some(({ command }) => command.includes(word));
  function nextPrompt() {
    const seen = server.events.length;
    return until(() => server.events.slice(seen).find(({ type }) => type === "permission.asked"));
  }

  beforeAll(async () => {
    Object.assign(project, world.project(FILES));
    await until(async () => (await list({})).includes("my-server"));
  });

  return { host, world, server, project, newSession, run, value, list, exists, isRunning, nextPrompt };
}
