import type { HostName, Script, Server } from "testkit";

export interface Turn {
  /** The model's last words. */
  text: string;
  tools: { name: string; output: string }[];
}

/** What a stop has to work with, whether the model is scripted or the user's own. */
export interface Tour {
  host: HostName;
  /** The user's repository, or the sample of sample.ts with its uncommitted bug. A stop must not change it. */
  dir: string;
  isSample: boolean;
  /** `provider/model`. */
  model: string;
  /** The environment in which opencode reaches that model. */
  env: Record<string, string>;
  /** One opencode server with all four plugins, started on first use. */
  server(): Promise<Server>;
  /** Says what the scripted model answers. With the user's own model it does nothing. */
  script(script: Script): void;
  /** One turn in a new session of that server. */
  ask(prompt: string, dir?: string): Promise<Turn>;
  /** Prints what the user or the model does. */
  say(text: string): void;
  /** Prints a program's output, indented. */
  show(output: string): void;
}

export interface Stop {
  title: string;
  run(tour: Tour): Promise<void>;
}
