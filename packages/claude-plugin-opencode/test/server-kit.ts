import { writeFileSync } from "node:fs";
import path from "node:path";
import type { World } from "testkit";
import { onTestFinished } from "vitest";
import { connect } from "../src/opencode/index.ts";

export const stateDirOf = (world: World) => path.join(world.root, "state");

/** A connection that closes with the test. */
export async function open(world: World, directory: string, { server = true, env = {} } = {}) {
  const opencode = await connect({ directory, env: { ...world.env, ...env }, server, stateDir: stateDirOf(world) });
  onTestFinished(() => opencode.close());
  return opencode;
}

/** Tool calls under each host's names. */
export function callsOf({ host }: { host: string }) {
  const v1 = host === "v1";
  const file = v1 ? "filePath" : "path";
  return {
    shell: (command: string) => ({ name: v1 ? "bash" : "shell", args: { command, description: "A command" } }),
    read: (name: string) => ({ name: "read", args: { [file]: name } }),
    write: (name: string) => ({ name: "write", args: { [file]: name, content: "written" } }),
    grep: (args: object) => ({ name: "grep", args }),
    subagent: (prompt: string) => ({
      name: v1 ? "task" : "subagent",
      args: { description: "A child", prompt, [v1 ? "subagent_type" : "agent"]: "general" },
    }),
    question: () => ({
      name: "question",
      args: { questions: [{ question: "Which?", header: "Which", options: [{ label: "A", description: "a" }] }] },
    }),
  };
}

/** The model makes these calls, then says "Done". */
export function scriptCalls(world: World, calls: { name: string; args: unknown }[]) {
  world.model.script(({ last }) => (last.role === "tool" ? { text: "Done" } : { text: "Looking", calls }));
}

export const running = (world: World, command: RegExp) => world.processes().filter((one) => command.test(one.command));

export const serversOf = (world: World) => running(world, /^\S*opencode serve --hostname/);

/** A script that does something of its own around the real opencode, which it has as "$REAL". */
export function wrapper(world: World, name: string, body: string) {
  const file = path.join(world.root, name);
  writeFileSync(file, `#!/bin/sh\nREAL='${world.bin}'\n${body}\nexec "$REAL" "$@"\n`, { mode: 0o755 });
  return file;
}
