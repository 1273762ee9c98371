import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./server.ts";
import { until } from "./until.ts";
import type { World } from "./world.ts";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

export interface TerminalOptions {
  cwd: string;
  env?: Record<string, string>;
  columns?: number;
  rows?: number;
}

export interface Terminal {
  screen(options?: { colors: boolean }): string;
  /** Resolves with the screen once it shows `expected`. */
  waitFor(expected: string | RegExp, timeoutMs?: number): Promise<string>;
  waitForGone(unwanted: string): Promise<string>;
  type(text: string): Promise<void>;
  /** Keys by their tmux names: `Enter`, `Escape`, `C-c`, `Up`. */
  press(...keys: string[]): Promise<void>;
  /** The newest text that the program copied through OSC 52. */
  clipboard(): string;
  resize(columns: number, rows: number): void;
  close(): void;
}

/** After a dialog has gone, the TUIs drop keys until the prompt box has the focus again, which the screen's text does not show. */
const REFOCUS_MS = 400;

let terminals = 0;

/** Runs a program in a private tmux server of the world. */
export function openTerminal(world: World, command: string[], options: TerminalOptions): Terminal {
  const { cwd, columns = 120, rows = 40 } = options;
  const socket = path.join(world.root, `tmux-${++terminals}`);
  const env = { ...world.env, PWD: cwd, ...options.env };
  const tmux = (...args: string[]): string =>
    execFileSync("tmux", ["-u", "-S", socket, ...args], { env, encoding: "utf8", stdio: "pipe" });
  const settings = ["set-clipboard on", "escape-time 0", "remain-on-exit on", "status off"];
  tmux(
    ...settings.flatMap((setting) => ["set", "-g", ...setting.split(" "), ";"]),
    ...["new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd, "env", ...command],
  );

  const screen: Terminal["screen"] = (how) => tmux("capture-pane", how?.colors ? "-pe" : "-p");
  async function waitUntil(test: (text: string) => boolean, what: string, timeoutMs?: number): Promise<string> {
    let shown = "";
    const probe = (): boolean => {
      shown = screen();
      return test(shown);
    };
    await until(probe, () => `${what} on this screen:\n${shown}`, timeoutMs);
    return shown;
  }
  return {
    screen,
    waitFor: (expected, timeoutMs) =>
      waitUntil(
        (text) => (typeof expected === "string" ? text.includes(expected) : expected.test(text)),
        `${expected}`,
        timeoutMs,
      ),
    async waitForGone(unwanted) {
      const shown = await waitUntil((text) => !text.includes(unwanted), `the end of ${unwanted}`);
      await sleep(REFOCUS_MS);
      return shown;
    },
    async type(text) {
      // The TUIs take a burst of characters for a paste.
      for (const character of text) {
        tmux("send-keys", "-l", "--", character === ";" ? "\\;" : character);
        await sleep(8);
      }
    },
    async press(...keys) {
      for (const key of keys) {
        tmux("send-keys", key);
        await sleep(60);
      }
    },
    clipboard: () => tmux("show-buffer"),
    resize: (width, height) => void tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    close: () => void spawnSync("tmux", ["-S", socket, "kill-server"]),
  };
}

/** opencode's TUI, attached to a running server. */
export function openTui(world: World, server: Server, options: TerminalOptions & { sessionId?: string }): Terminal {
  const attach = world.host === "v1" ? ["attach", server.url, "--dir", options.cwd] : ["--server", server.url];
  const session = options.sessionId ? ["--session", options.sessionId] : [];
  const env = { OPENCODE_SERVER_PASSWORD: server.password, OPENCODE_PASSWORD: server.password, ...options.env };
  return openTerminal(world, [world.bin, ...attach, ...session], { ...options, env });
}
